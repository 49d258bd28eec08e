omm_format: 1

title: Tree and gathering

sources:
  - scan/outline/gather.go
  - scan/outline/gathering.go
  - scan/outline/likeness.go
  - scan/outline/tree.go

uses:
  - arrows-and-choose
  - aside
  - outline-and-class
  - shared-code
  - title
  - units-and-surroundings

written:
  sources by outline:
    - jxqtpeor
    - mmkkjxhs
    - nkeriopp
    - hrpjqcrd
  title by outline:
    - wxbjwjyn
  uses by outline:
    - tnijtdtd
    - frzveqsi
    - jxbesaiy
    - xixxyajk
    - bytxitjf
    - brfkotbg
