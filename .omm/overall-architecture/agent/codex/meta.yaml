omm_format: 1

title: Codex

sources:
  - internal/agent/codex.go

uses:
  - api-and-form
  - backend-and-check
  - process-and-group
  - shared-code

written:
  sources by outline:
    - tfdupqbh
  title by outline:
    - cwfvydag
  uses by outline:
    - uajbvtuu
    - ktmhwdhc
    - ilntyttp
    - xixxyajk
