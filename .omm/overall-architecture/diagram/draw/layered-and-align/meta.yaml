omm_format: 1

title: Layered and align

sources:
  - diagram/draw/align.go
  - diagram/draw/layered.go
  - diagram/draw/solve.go

uses:
  - geometry
  - layout-and-pack
  - route-and-loose

written:
  description by outline:
    - jckasdeg
  sources by outline:
    - imobllmj
    - flrrfonm
    - qejpagew
  title by outline:
    - nvxljiaf
  uses by outline:
    - shllptwj
    - yjttxeyv
    - begbxyar
