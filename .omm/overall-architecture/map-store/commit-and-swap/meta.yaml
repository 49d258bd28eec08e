omm_format: 1

title: Commit and swap

sources:
  - internal/archmap/commit.go
  - internal/archmap/errno_other.go
  - internal/archmap/errno_windows.go
  - internal/archmap/swap_darwin.go
  - internal/archmap/swap_linux.go
  - internal/archmap/swap_other.go

uses:
  - config-and-yaml
  - decode
  - files-and-folder
  - late-saves-and-plan
  - runs
  - shared-code
  - store

written:
  description by outline:
    - gqallgkf
  sources by outline:
    - rtfdhkha
    - gkvwbxkz
    - wqszobgc
    - cwpzvkjs
    - oxqnurql
    - yeosdaad
  title by outline:
    - yrtyrshu
  uses by outline:
    - tjecktyp
    - kallqatx
    - sttvtofh
    - uhuquust
    - enqzdwbi
    - xixxyajk
    - qxcanfse
