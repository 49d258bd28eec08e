omm_format: 1

title: Files and folder

sources:
  - internal/archmap/files.go
  - internal/archmap/folder_other.go
  - internal/archmap/folder_unix.go
  - internal/archmap/project.go

uses:
  - config-and-yaml
  - decode
  - element-and-map
  - meta
  - runs
  - shared-code

written:
  sources by outline:
    - hwlbluxk
    - jfbrvcnl
    - ajaokjzy
    - mkfabxoe
  title by outline:
    - mbnudzgi
  uses by outline:
    - tjecktyp
    - kallqatx
    - lqitywzc
    - cepszthc
    - enqzdwbi
    - xixxyajk
