omm_format: 1

title: Sizes and converse

sources:
  - scan/byhand.go
  - scan/converse.go
  - scan/misfit.go
  - scan/sizes.go

uses:
  - consult-and-build
  - scan-core
  - shared-code

written:
  sources by outline:
    - zgysctrw
    - lfzkqqcx
    - ovncythg
    - xxqtqeew
  title by outline:
    - axcwddba
  uses by outline:
    - yskbddxv
    - cccjpufs
    - xixxyajk
