omm_format: 1

title: Resolve imports

open_first: internal/index/build.go

sources:
  - internal/index/build.go
  - internal/lang/

code_symbols:
  - "internal/index/build.go#ecosystem.resolveImports"

written_from:
  - "internal/index/build.go#Build 28328f27"
  - "internal/index/build.go#ecosystem.resolveImports f5fce9e7"

uses:
  - bind
  - list
  - other-code
  - parse

supported:
  - "lang -> bind"
  - "parse -> lang"

links:
  bind: overall-architecture/index/bind
  parse: overall-architecture/index/parse

written:
  description by agent:
    - jrhnxywi
  diagram by outline:
    - ifidpjkq
    - xrlomzso
    - voirbame
    - fqfaiggv
    - hctuiudg
    - adfeoero
    - glvpjfyh
    - kfsjsida
    - dvxyghbd
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - jthdvjbx
    - iusergep
  sources by outline:
    - rxjfbhnz
    - nnkggpxt
  title by outline:
    - qcurekfo
  uses by outline:
    - vedrjpct
    - pfwzxtck
    - kjbigihj
    - ntizicml
