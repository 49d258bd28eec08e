omm_format: 1

title: Outline and class

sources:
  - scan/outline/class.go
  - scan/outline/outline.go

uses:
  - aside
  - describe-and-readme
  - integrations-and-systems
  - shared-code
  - title
  - tree-and-gathering
  - units-and-surroundings
  - wiring-and-flow

written:
  sources by outline:
    - kpgifckc
    - tprexfis
  title by outline:
    - ezoqbkbz
  uses by outline:
    - frzveqsi
    - upmjlpht
    - vmpkrzor
    - xixxyajk
    - bytxitjf
    - labppcqz
    - brfkotbg
    - shfkvbqz
