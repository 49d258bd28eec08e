omm_format: 1

title: Consult and build

sources:
  - scan/build.go
  - scan/consult.go

uses:
  - scan-core
  - shared-code
  - sizes-and-converse

written:
  sources by outline:
    - cxluhknr
    - xonsrqxe
  title by outline:
    - sinpzqxh
  uses by outline:
    - cccjpufs
    - xixxyajk
    - umusxxtn
