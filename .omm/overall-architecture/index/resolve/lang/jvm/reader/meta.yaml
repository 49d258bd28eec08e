omm_format: 1

title: Reader

sources:
  - internal/lang/jvm/reader.go

uses:
  - kotlin
  - text

written:
  description by outline:
    - hihvqmtm
  sources by outline:
    - exdstjep
  title by outline:
    - prebcnuj
  uses by outline:
    - jixxhoxl
    - pnegfnxw
