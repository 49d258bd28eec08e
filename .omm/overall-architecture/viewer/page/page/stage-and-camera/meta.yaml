omm_format: 1

title: Stage and camera

sources:
  - viewer/page/camera.js
  - viewer/page/stage.js

uses:
  - dom-and-places
  - panel-and-scene
  - shared-code

written:
  description by outline:
    - rpsonsvb
  sources by outline:
    - fipuqzoe
    - jyektqdl
  title by outline:
    - eekmbuhs
  uses by outline:
    - ptltbqzb
    - qfvbjdkv
    - xixxyajk
