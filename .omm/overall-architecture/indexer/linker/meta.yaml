omm_format: 2

written_from:
  - "internal/link/evaluate.go#Linker.evaluate 514c6ce8"
  - "internal/link/resolver.go#Resolver 1814a864"

written:
  description by agent:
    - tnvnnyix
