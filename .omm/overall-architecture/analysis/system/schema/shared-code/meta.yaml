omm_format: 1

title: Shared code

sources:
  - internal/system/schema/flow.go
  - internal/system/schema/names.go
  - internal/system/schema/table.go

uses:
  - queries-and-tokens
  - schema-and-builders

written:
  description by outline:
    - ifsurlhb
  sources by outline:
    - hqvvcftg
    - gasalzdz
    - zmmviglo
  title by outline:
    - bxzjldhp
  uses by outline:
    - yqqqddai
    - rrpsvwhg
