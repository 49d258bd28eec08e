omm_format: 1

title: Shared code

sources:
  - scan/outline/concern.go
  - scan/outline/family.go
  - scan/outline/level.go
  - scan/outline/part.go
  - scan/outline/words.go
  - scan/outline/work.go

uses:
  - arrows-and-choose
  - aside
  - outline-and-class
  - title
  - tree-and-gathering
  - wiring-and-flow

written:
  sources by outline:
    - eyabllqn
    - vtlwqxsn
    - lsmeowic
    - bgoptgdz
    - cppaxwfy
    - qzkwntyn
  title by outline:
    - bxzjldhp
  uses by outline:
    - tnijtdtd
    - frzveqsi
    - jxbesaiy
    - bytxitjf
    - labppcqz
    - shfkvbqz
