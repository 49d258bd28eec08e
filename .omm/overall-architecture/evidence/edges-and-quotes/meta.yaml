omm_format: 1

title: Edges and quotes

sources:
  - internal/evidence/

uses:
  - labels-and-nodes
  - owners
  - view-and-dependencies
  - vocabulary-and-names

written:
  sources by outline:
    - plmihnnc
  title by outline:
    - hqxagnnx
  uses by outline:
    - zkjqapps
    - xhhsvhnd
    - udtgapew
    - uafpmxqu
