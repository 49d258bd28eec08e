omm_format: 1

title: Queries and tokens

sources:
  - internal/system/schema/ddl.go
  - internal/system/schema/queries.go
  - internal/system/schema/statements.go
  - internal/system/schema/tokens.go

uses:
  - migrations-and-history
  - models
  - schema-and-builders
  - shared-code

written:
  sources by outline:
    - vechioyd
    - xgcpkcaz
    - rqngjxdt
    - xrgbrdus
  title by outline:
    - fkjxmcar
  uses by outline:
    - xeyrbltg
    - mnvbkhzb
    - rrpsvwhg
    - xixxyajk
