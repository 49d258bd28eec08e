omm_format: 1

title: Ask and tokens

sources:
  - internal/agent/ask.go
  - internal/agent/object.go
  - internal/agent/tokens.go

uses:
  - api-and-form
  - backend-and-check
  - shared-code

written:
  description by outline:
    - puraintc
  sources by outline:
    - erpfzlhy
    - gnrdzzow
    - lauawwpq
  title by outline:
    - qxvhewaw
  uses by outline:
    - uajbvtuu
    - ktmhwdhc
    - xixxyajk
