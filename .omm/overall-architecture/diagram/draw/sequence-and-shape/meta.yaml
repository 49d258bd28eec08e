omm_format: 1

title: Sequence and shape

sources:
  - diagram/draw/sequence.go
  - diagram/draw/shape.go
  - diagram/draw/shape_named.go

uses:
  - geometry
  - layout-and-pack
  - svg-and-style
  - text

written:
  description by outline:
    - ysfjtnas
  sources by outline:
    - dxklrfnk
    - gzwcnunj
    - wdplwray
  title by outline:
    - otqkxotl
  uses by outline:
    - shllptwj
    - yjttxeyv
    - kkztqvch
    - pnegfnxw
