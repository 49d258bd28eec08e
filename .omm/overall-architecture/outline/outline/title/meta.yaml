omm_format: 1

title: Title

sources:
  - scan/outline/title.go

uses:
  - aside
  - outline-and-class
  - shared-code
  - tree-and-gathering
  - units-and-surroundings

written:
  sources by outline:
    - dcaazltr
  title by outline:
    - xshhmlaz
  uses by outline:
    - frzveqsi
    - jxbesaiy
    - xixxyajk
    - labppcqz
    - brfkotbg
