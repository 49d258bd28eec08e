omm_format: 1

title: Subject and files

sources:
  - internal/query/files.go
  - internal/query/subject.go
  - internal/query/trace.go

written:
  description by outline:
    - bvhycdhm
  sources by outline:
    - hfvmkgfk
    - vbehdwxm
    - aeqvasrp
  title by outline:
    - bkmkwivg
  uses by outline:
    - adfeoero
