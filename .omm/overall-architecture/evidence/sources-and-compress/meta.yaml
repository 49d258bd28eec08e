omm_format: 1

title: Sources and compress

sources:
  - internal/evidence/compress.go
  - internal/evidence/prose.go
  - internal/evidence/sources.go

uses:
  - owners
  - view-and-dependencies

written:
  sources by outline:
    - sgreczgd
    - huqbmrpz
    - uivmddpg
  title by outline:
    - wvixymkd
  uses by outline:
    - xhhsvhnd
    - udtgapew
