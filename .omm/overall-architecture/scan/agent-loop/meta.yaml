omm_format: 2

written_from:
  - "scan/consult.go#session.consult ea6fcaf1"
  - "scan/plan.go#session.replay 95e418ff"

written:
  description by agent:
    - ljokguwa
