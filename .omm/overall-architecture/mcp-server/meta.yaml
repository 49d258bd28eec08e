omm_format: 2

written_from:
  - "mcp/server.go#NewServer 71c85d58"

written:
  description by agent:
    - mdupulhw
