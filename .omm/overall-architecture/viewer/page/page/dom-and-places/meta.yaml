omm_format: 1

title: DOM and places

sources:
  - viewer/page/dom.js
  - viewer/page/frame.js
  - viewer/page/places.js

uses:
  - shared-code

written:
  description by outline:
    - nrfycgnk
  sources by outline:
    - smjzfxpf
    - oufwflgv
    - uullyxcc
  title by outline:
    - bbnhexqc
  uses by outline:
    - xixxyajk
