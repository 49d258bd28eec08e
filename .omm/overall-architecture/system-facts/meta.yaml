omm_format: 2

written_from:
  - "internal/system/deploy/deploy.go#Read ab7033fe"
  - "internal/system/read.go#read 34bf1dbb"

written:
  description by agent:
    - wzoanyxb
