omm_format: 2

written_from:
  - "internal/agent/backend.go#backends 87ca75a5"

written:
  description by agent:
    - ayohgifo
