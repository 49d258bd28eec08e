omm_format: 2

written_from:
  - "internal/lang/builder.go#Builder b888ee89"

written:
  description by agent:
    - ksmqlgsx
