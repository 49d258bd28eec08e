omm_format: 2

written_from:
  - "scan/regroup/finish.go#Editor.finish f0b22d19"
  - "scan/regrouping.go#Regroup 7e0fc830"

written:
  description by agent:
    - yqvbydrj
