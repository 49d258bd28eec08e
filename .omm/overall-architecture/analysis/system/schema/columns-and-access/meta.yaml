omm_format: 1

title: Columns and access

sources:
  - internal/system/schema/access.go
  - internal/system/schema/columns.go

uses:
  - models
  - queries-and-tokens
  - schema-and-builders
  - shared-code

written:
  sources by outline:
    - kscllppx
    - amuekcwz
  title by outline:
    - egquvuxl
  uses by outline:
    - mnvbkhzb
    - yqqqddai
    - rrpsvwhg
    - xixxyajk
