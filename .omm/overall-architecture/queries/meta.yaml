omm_format: 2

written_from:
  - "internal/query/impact.go#impact 24848fbc"
  - "internal/query/where.go#Where 47b9babe"

written:
  description by agent:
    - lsfnpjrf
