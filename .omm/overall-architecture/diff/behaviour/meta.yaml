omm_format: 2

written_from:
  - "diff/system.go#Result.compareBehaviour 3e9f7154"
  - "diff/system.go#readBehaviour e3b8fea8"

written:
  description by agent:
    - jiyegccr
