omm_format: 1

title: Expressions and strings

sources:
  - internal/lang/python/expressions.go
  - internal/lang/python/strings.go

uses:
  - declarations-and-variables
  - shared-code

written:
  sources by outline:
    - mwwyauoj
    - hbesvuid
  title by outline:
    - wfysbeyj
  uses by outline:
    - oipoenge
    - xixxyajk
