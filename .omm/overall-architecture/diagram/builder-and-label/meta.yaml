omm_format: 1

title: Builder and label

sources:
  - diagram/builder.go
  - diagram/label.go
  - diagram/pitfalls.go

uses:
  - chain-and-unquoted
  - parse-and-statement
  - prepare-and-yaml
  - print-and-id
  - shared-code
  - token-and-keyword

written:
  description by outline:
    - zrathani
  sources by outline:
    - oosywjnd
    - vqbtbvmo
    - tzuumekj
  title by outline:
    - rxtobngl
  uses by outline:
    - bgcphtxd
    - amwlxpkk
    - angutdpl
    - dpbgvlwo
    - xixxyajk
    - auqtvhpu
