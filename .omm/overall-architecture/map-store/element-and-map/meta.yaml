omm_format: 1

title: Element and map

sources:
  - internal/archmap/element.go
  - internal/archmap/map.go
  - internal/archmap/summary.go

uses:
  - meta
  - shared-code

written:
  sources by outline:
    - flodaipq
    - nnsyjlgu
    - oyyrfbnj
  title by outline:
    - rtmpwxdl
  uses by outline:
    - cepszthc
    - xixxyajk
