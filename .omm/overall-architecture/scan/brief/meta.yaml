omm_format: 2

written_from:
  - "scan/brief/brief.go#Draw e95a6d32"
  - "scan/brief/read.go#Reader bef6bbae"

written:
  description by agent:
    - jrxdbmru
