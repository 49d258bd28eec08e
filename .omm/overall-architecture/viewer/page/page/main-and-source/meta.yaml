omm_format: 1

title: Main and source

sources:
  - viewer/page/

uses:
  - controls-and-save
  - dom-and-places
  - panel-and-scene
  - shared-code
  - stage-and-camera

written:
  sources by outline:
    - eskzopjm
  title by outline:
    - grhdrnki
  uses by outline:
    - fkkejbom
    - ptltbqzb
    - qfvbjdkv
    - xixxyajk
    - whndpqzx
