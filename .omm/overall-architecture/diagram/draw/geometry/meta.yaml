omm_format: 1

title: Geometry

sources:
  - diagram/draw/geometry.go

uses:
  - layout-and-pack

written:
  sources by outline:
    - obccxedt
  title by outline:
    - gnlrrimd
  uses by outline:
    - yjttxeyv
