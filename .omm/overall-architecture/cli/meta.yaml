omm_format: 2

written_from:
  - "cmd/export.go#app.export 508c61d2"
  - "cmd/scan.go#app.scan 23e56fc0"

written:
  description by agent:
    - ydjiecxa
