omm_format: 1

title: Shared code

sources:
  - internal/archmap/model.go
  - internal/archmap/nearest.go
  - internal/archmap/path.go
  - internal/archmap/root.go
  - internal/archmap/shown.go
  - internal/archmap/text.go

uses:
  - config-and-yaml
  - decode
  - edits-and-additions
  - element-and-map
  - files-and-folder
  - meta

written:
  sources by outline:
    - ezmoufyy
    - waxcnzba
    - fmkdcvux
    - oofyoqqm
    - cqgwyenv
    - yiuynltw
  title by outline:
    - bxzjldhp
  uses by outline:
    - tjecktyp
    - kallqatx
    - jebbfcri
    - lqitywzc
    - sttvtofh
    - cepszthc
