omm_format: 1

title: Wiring and flow

sources:
  - scan/outline/flow.go
  - scan/outline/frames.go
  - scan/outline/tables.go
  - scan/outline/wiring.go

uses:
  - arrows-and-choose
  - aside
  - describe-and-readme
  - outline-and-class
  - shared-code
  - title
  - tree-and-gathering
  - units-and-surroundings

written:
  sources by outline:
    - onwepfxd
    - fzocskcx
    - qbikhnaj
    - oehwyqxf
  title by outline:
    - leucsbtb
  uses by outline:
    - tnijtdtd
    - frzveqsi
    - upmjlpht
    - jxbesaiy
    - xixxyajk
    - bytxitjf
    - labppcqz
    - brfkotbg
