omm_format: 1

title: Meta

sources:
  - internal/archmap/conflict.go
  - internal/archmap/meta_read.go
  - internal/archmap/meta_write.go

uses:
  - config-and-yaml
  - edits-and-additions
  - element-and-map
  - shared-code

written:
  sources by outline:
    - tvwxunro
    - zurkuhhp
    - zlqdjkah
  title by outline:
    - sqevfrdm
  uses by outline:
    - tjecktyp
    - jebbfcri
    - lqitywzc
    - xixxyajk
