omm_format: 1

title: Join and dockerfile

sources:
  - internal/system/deploy/dockerfile.go
  - internal/system/deploy/join.go
  - internal/system/deploy/procfile.go

uses:
  - compose
  - deploy-and-runners
  - programs-and-names
  - repository
  - shared-code

written:
  sources by outline:
    - zhcoymfh
    - ownkukxz
    - wxlaqfjq
  title by outline:
    - mqkbmdlv
  uses by outline:
    - vfnpflja
    - vycyxsrd
    - vyfzgxbe
    - juhxxgfz
    - xixxyajk
