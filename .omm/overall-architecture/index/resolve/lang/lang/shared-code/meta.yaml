omm_format: 1

title: Shared code

sources:
  - internal/lang/python/

uses:
  - declarations-and-variables
  - expressions-and-strings
  - resolver-loading-and-targets

written:
  sources by outline:
    - zbdskhhr
  title by outline:
    - bxzjldhp
  uses by outline:
    - oipoenge
    - mhsmrfst
    - utbcyuol
