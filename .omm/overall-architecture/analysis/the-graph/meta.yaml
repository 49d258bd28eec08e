omm_format: 1

title: Graph

sources:
  - internal/graph/

written:
  description by outline:
    - cysetvjh
  sources by outline:
    - yscjncyd
  title by outline:
    - stzkehcc
  uses by outline:
    - adfeoero
