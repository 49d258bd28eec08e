omm_format: 1

title: Backend and check

sources:
  - internal/agent/backend.go
  - internal/agent/check.go
  - internal/agent/claude.go
  - internal/agent/gemini.go
  - internal/agent/opencode.go

uses:
  - api-and-form
  - codex
  - process-and-group
  - shared-code

written:
  sources by outline:
    - brnvxjje
    - hdrpgste
    - mxaajbaq
    - cwxqnsou
    - ofjvpnsn
  title by outline:
    - gmfdvyyn
  uses by outline:
    - uajbvtuu
    - xdszvnmi
    - ilntyttp
    - xixxyajk
