omm_format: 2

written_from:
  - "scan/scan.go#Run 8a33842d"
  - "scan/scan.go#session.write 1e9efdaf"

written:
  description by agent:
    - qikcaqzt
