omm_format: 2

written_from:
  - "internal/secret/secret.go#Redact 91b98913"
  - "internal/secret/secret.go#finder.word c6a9c264"

written:
  description by agent:
    - nnysdykf
