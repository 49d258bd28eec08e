omm_format: 1

title: File

sources:
  - internal/secret/file.go

written:
  sources by outline:
    - bukbpokm
  title by outline:
    - mxxcngen
  uses by outline:
    - adfeoero
