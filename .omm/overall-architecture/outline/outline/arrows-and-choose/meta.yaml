omm_format: 1

title: Arrows and choose

sources:
  - scan/outline/arrows.go
  - scan/outline/choose.go

uses:
  - aside
  - outline-and-class
  - shared-code
  - title
  - tree-and-gathering

written:
  description by outline:
    - npkdeltv
  sources by outline:
    - pouldacs
    - wvmjgpio
  title by outline:
    - gllghoqa
  uses by outline:
    - frzveqsi
    - jxbesaiy
    - xixxyajk
    - bytxitjf
    - labppcqz
