omm_format: 1

title: Route and loose

sources:
  - diagram/draw/loose.go
  - diagram/draw/route.go

uses:
  - geometry
  - layered-and-align
  - layout-and-pack

written:
  sources by outline:
    - zhjmetbw
    - wvawjziu
  title by outline:
    - qrvlrovl
  uses by outline:
    - shllptwj
    - sbjsneks
    - yjttxeyv
