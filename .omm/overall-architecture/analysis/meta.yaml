omm_format: 1

title: System analysis

open_first: internal/system/read.go

sources:
  - internal/graph/
  - internal/system/
  - internal/system/read.go
  - internal/trace/

written_from:
  - "internal/graph/rollup.go#RollUp c6da77a5"
  - "internal/system/schema/models.go#reader.readModels fcfa6991"

uses:
  - diagram
  - helpers
  - index

supported:
  - "outline -> system"
  - "outline -> trace"
  - "system -> index"

links:
  index: overall-architecture/index
  outline: overall-architecture/outline

written:
  description by agent:
    - zbjcgxtr
  diagram by outline:
    - ifidpjkq
    - pctqjloo
    - skbqhhuv
    - bkatrlny
    - lgivvfxl
    - jkrmlzsv
    - adfeoero
    - gybelplh
    - dhoxzddz
    - stpvremj
    - jtncacyr
    - lrsbhcqr
    - ltrbzmnx
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - oqbnanaf
    - tbqhbmpq
  sources by outline:
    - yscjncyd
    - wjwpnwfm
    - epaunqdw
    - lzldchzj
  title by outline:
    - tzqfetng
  uses by outline:
    - faxjvziv
    - lnbybeqj
    - melhxtyb
