omm_format: 1

title: Shared code

sources:
  - internal/secret/compare.go
  - internal/secret/literal.go
  - internal/secret/name.go
  - internal/secret/record.go
  - internal/secret/shape.go
  - internal/secret/value.go

uses:
  - secret-and-call
  - text-and-assign

written:
  sources by outline:
    - ptbjqakr
    - rshdosus
    - wkkxbglm
    - egcamjrf
    - dgkwbnng
    - egtzawpa
  title by outline:
    - bxzjldhp
  uses by outline:
    - rrrwvpud
    - ycscwdaz
