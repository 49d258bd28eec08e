omm_format: 2

written_from:
  - "internal/archmap/store/decode.go#decode 9bf7f913"
  - "internal/archmap/store/encode.go#encode 9c6edd33"

written:
  description by agent:
    - uxorngle
