omm_format: 1

title: Parse or recall

open_first: internal/index/parse.go

sources:
  - internal/index/parse.go

code_symbols:
  - "internal/index/parse.go#parseAll"

written_from:
  - "internal/index/parse.go#parse 087d311a"
  - "internal/index/parse.go#parseAll e2a078a7"

uses:
  - list
  - other-code
  - resolve

written:
  description by agent:
    - cfexqqkl
  sources by outline:
    - lmiiavdz
  title by outline:
    - lmcxrjyu
  uses by outline:
    - pfwzxtck
    - kjbigihj
    - wclihwdf
