omm_format: 2

written_from:
  - "diff/sides.go#side.read bd8227f2"

written:
  description by agent:
    - irhwvrtz
