omm_format: 2

written_from:
  - "diff/change.go#Kind e9cc7ef8"

written:
  description by agent:
    - oemkpduw
