omm_format: 1

title: Units and surroundings

sources:
  - scan/outline/surroundings.go
  - scan/outline/units.go

uses:
  - aside
  - outline-and-class
  - shared-code
  - title
  - tree-and-gathering
  - wiring-and-flow

written:
  description by outline:
    - rdzltfrt
  sources by outline:
    - iqpsdawi
    - dvvuxthk
  title by outline:
    - eeyrqnxg
  uses by outline:
    - frzveqsi
    - jxbesaiy
    - xixxyajk
    - bytxitjf
    - labppcqz
    - shfkvbqz
