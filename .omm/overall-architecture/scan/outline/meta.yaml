omm_format: 2

written_from:
  - "scan/outline/outline.go#Outliner.Split 85c8e519"
  - "scan/outline/outline.go#Outliner.divide f8f3c2b1"

written:
  description by agent:
    - qcaxseax
