omm_format: 1

title: Owners

sources:
  - internal/evidence/owners.go

uses:
  - labels-and-nodes
  - sources-and-compress
  - view-and-dependencies

written:
  sources by outline:
    - ijxqheho
  title by outline:
    - cjtztwqf
  uses by outline:
    - zkjqapps
    - xkhovgzs
    - udtgapew
