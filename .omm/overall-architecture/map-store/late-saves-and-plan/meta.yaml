omm_format: 1

title: Late saves and plan

sources:
  - internal/archmap/late_saves.go
  - internal/archmap/plan.go

uses:
  - commit-and-swap
  - decode
  - files-and-folder
  - runs
  - shared-code
  - store

written:
  sources by outline:
    - xqwjqyga
    - edbframq
  title by outline:
    - eryfozsi
  uses by outline:
    - qamdhheh
    - kallqatx
    - sttvtofh
    - enqzdwbi
    - xixxyajk
    - qxcanfse
