omm_format: 1

title: JSON and clues

sources:
  - internal/index/clues.go
  - internal/index/deps.go
  - internal/index/json.go
  - internal/index/stats.go

written:
  sources by outline:
    - fdcnlurh
    - rzkylmfw
    - whbjiaay
    - mqbulpqn
  title by outline:
    - vdmmsney
  uses by outline:
    - adfeoero
