omm_format: 1

title: Panel and scene

sources:
  - viewer/page/behaviour.js
  - viewer/page/panel.js
  - viewer/page/scene.js
  - viewer/page/tour.js

uses:
  - dom-and-places
  - shared-code
  - stage-and-camera

written:
  description by outline:
    - ntrhggyx
  sources by outline:
    - yfjxtykq
    - rvmypsfh
    - aotekhvv
    - qmeziffl
  title by outline:
    - avtsavps
  uses by outline:
    - ptltbqzb
    - xixxyajk
    - whndpqzx
