omm_format: 2

written_from:
  - "scan/answer/apply.go#Apply a63662a4"
  - "scan/answer/apply.go#applier.apply e7df83b8"

written:
  description by agent:
    - pxdzgnyk
