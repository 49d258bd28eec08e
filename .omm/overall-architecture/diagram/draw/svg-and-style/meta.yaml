omm_format: 1

title: SVG and style

sources:
  - diagram/*
  - diagram/draw/entities.go
  - diagram/draw/style.go
  - diagram/draw/svg.go

uses:
  - geometry
  - layout-and-pack
  - route-and-loose
  - text

written:
  sources by outline:
    - oipewqmf
    - ntmjxwas
    - fxetdmys
    - bjyqlceb
  title by outline:
    - wloeiavr
  uses by outline:
    - shllptwj
    - yjttxeyv
    - begbxyar
    - pnegfnxw
