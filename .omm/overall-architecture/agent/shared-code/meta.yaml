omm_format: 1

title: Shared code

sources:
  - internal/agent/budget.go
  - internal/agent/client.go
  - internal/agent/errors.go
  - internal/agent/events.go

uses:
  - api-and-form
  - ask-and-tokens
  - backend-and-check
  - process-and-group

written:
  sources by outline:
    - qjbweqxp
    - borjfgww
    - gqbtyyyi
    - alkudszl
  title by outline:
    - bxzjldhp
  uses by outline:
    - uajbvtuu
    - ubaytqnh
    - ktmhwdhc
    - ilntyttp
