omm_format: 1

title: Schema and builders

sources:
  - internal/system/schema/builders.go
  - internal/system/schema/schema.go

uses:
  - columns-and-access
  - migrations-and-history
  - models
  - queries-and-tokens
  - shared-code

written:
  sources by outline:
    - mavvwwsa
    - erclpgsp
  title by outline:
    - aejdalcy
  uses by outline:
    - ciylchve
    - xeyrbltg
    - mnvbkhzb
    - yqqqddai
    - xixxyajk
