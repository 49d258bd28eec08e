omm_format: 1

title: Scope and generated

sources:
  - internal/index/generated.go
  - internal/index/scope.go
  - internal/index/scope_typos.go

written:
  description by outline:
    - yaodcisl
  sources by outline:
    - pflmgkht
    - etjbrusd
    - ugmwnsfz
  title by outline:
    - ckehtywi
  uses by outline:
    - adfeoero
