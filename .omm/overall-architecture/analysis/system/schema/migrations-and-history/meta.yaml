omm_format: 1

title: Migrations and history

sources:
  - internal/system/schema/blocks.go
  - internal/system/schema/history.go
  - internal/system/schema/migrations.go

uses:
  - columns-and-access
  - queries-and-tokens
  - schema-and-builders
  - shared-code

written:
  sources by outline:
    - sljpovcx
    - vciwunfv
    - zjhtfloz
  title by outline:
    - skeavyti
  uses by outline:
    - ciylchve
    - yqqqddai
    - rrpsvwhg
    - xixxyajk
