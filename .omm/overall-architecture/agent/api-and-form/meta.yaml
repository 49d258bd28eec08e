omm_format: 1

title: API and form

sources:
  - internal/agent/anthropic.go
  - internal/agent/api.go
  - internal/agent/form.go
  - internal/agent/openai.go

uses:
  - ask-and-tokens
  - backend-and-check
  - process-and-group
  - shared-code

written:
  description by outline:
    - akmdzsmv
  sources by outline:
    - kasxydae
    - jkwplppo
    - siphnumy
    - xhkmchah
  title by outline:
    - mgmzmcmj
  uses by outline:
    - ubaytqnh
    - ktmhwdhc
    - ilntyttp
    - xixxyajk
