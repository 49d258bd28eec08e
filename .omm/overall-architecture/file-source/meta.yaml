omm_format: 2

written_from:
  - "internal/repo/source.go#Source 2c869e58"
  - "internal/repo/walk.go#walker.list a2e4312b"

written:
  description by agent:
    - dinozsrh
