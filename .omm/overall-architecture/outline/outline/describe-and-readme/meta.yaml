omm_format: 1

title: Describe and readme

sources:
  - scan/outline/describe.go
  - scan/outline/project.go
  - scan/outline/prose.go
  - scan/outline/readme.go

uses:
  - aside
  - outline-and-class
  - shared-code
  - title
  - tree-and-gathering
  - units-and-surroundings

written:
  sources by outline:
    - rdvfbllb
    - jhtvuvne
    - brxbvpqr
    - gfxylzsb
  title by outline:
    - wzynzunb
  uses by outline:
    - frzveqsi
    - jxbesaiy
    - xixxyajk
    - bytxitjf
    - labppcqz
    - brfkotbg
