omm_format: 1

title: Aside

sources:
  - scan/outline/aside.go

uses:
  - outline-and-class
  - shared-code
  - tree-and-gathering
  - units-and-surroundings

written:
  description by outline:
    - jzxctckx
  sources by outline:
    - chzftocr
  title by outline:
    - bbzkdybx
  uses by outline:
    - jxbesaiy
    - xixxyajk
    - labppcqz
    - brfkotbg
