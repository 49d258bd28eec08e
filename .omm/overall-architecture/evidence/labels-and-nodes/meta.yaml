omm_format: 1

title: Labels and nodes

sources:
  - internal/evidence/labels.go
  - internal/evidence/nodes.go

uses:
  - owners
  - sources-and-compress
  - view-and-dependencies

written:
  sources by outline:
    - rlonptbm
    - tribphrm
  title by outline:
    - ojiofzgq
  uses by outline:
    - xhhsvhnd
    - xkhovgzs
    - udtgapew
