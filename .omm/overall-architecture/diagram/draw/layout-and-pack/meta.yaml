omm_format: 1

title: Layout and pack

sources:
  - diagram/draw/layout.go
  - diagram/draw/pack.go

uses:
  - geometry
  - layered-and-align
  - route-and-loose
  - sequence-and-shape
  - svg-and-style
  - text

written:
  description by outline:
    - bbufrsac
  sources by outline:
    - twarijvg
    - avpefbif
  title by outline:
    - uqqizisj
  uses by outline:
    - shllptwj
    - sbjsneks
    - begbxyar
    - nybsglvj
    - kkztqvch
    - pnegfnxw
