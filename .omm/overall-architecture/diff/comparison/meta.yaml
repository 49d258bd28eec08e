omm_format: 2

written_from:
  - "diff/compare.go#Compare 04d1fc38"
  - "diff/compare.go#Result.compareCode eca65386"

written:
  description by agent:
    - ajjpzhca
