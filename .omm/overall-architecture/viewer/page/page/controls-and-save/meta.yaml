omm_format: 1

title: Controls and save

sources:
  - viewer/page/changes.js
  - viewer/page/controls.js
  - viewer/page/picker.js
  - viewer/page/save.js
  - viewer/page/search.js

uses:
  - dom-and-places
  - panel-and-scene
  - shared-code
  - stage-and-camera

written:
  sources by outline:
    - tannmkok
    - mskvpymz
    - kxksvryg
    - xhwfnbax
    - gexpbjwm
  title by outline:
    - hivaqmts
  uses by outline:
    - ptltbqzb
    - qfvbjdkv
    - xixxyajk
    - whndpqzx
