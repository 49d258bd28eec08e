omm_format: 1

title: Source and revision

sources:
  - internal/repo/revision.go
  - internal/repo/source.go

uses:
  - database

written:
  description by outline:
    - xsjqyrxp
  sources by outline:
    - lvzrukzz
    - jkukqssz
  title by outline:
    - nvuvqjpo
  uses by outline:
    - faksfkds
