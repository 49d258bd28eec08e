omm_format: 1

title: Php

sources:
  - internal/lang/php/

uses:
  - lang-core
  - shared-code

written:
  description by outline:
    - vpkltknr
  sources by outline:
    - grxqvqev
  title by outline:
    - saobramp
  uses by outline:
    - jrtaguqj
    - xixxyajk
