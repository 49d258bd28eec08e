omm_format: 1

title: Bind calls

open_first: internal/index/index.go

sources:
  - internal/index/index.go
  - internal/link/

code_symbols:
  - "internal/index/index.go#Index.Bind"

written_from:
  - "internal/index/index.go#Index.Bind c9758133"
  - "internal/link/evaluate.go#Linker.evaluate 514c6ce8"

uses:
  - list
  - other-code
  - resolve

supported:
  - "resolve -> link"

links:
  resolve: overall-architecture/index/resolve

written:
  description by agent:
    - kfdmblsn
  diagram by outline:
    - ifidpjkq
    - hzndzmwr
    - qjkhsjtq
    - ifggcdxi
    - adfeoero
    - lnfwhftu
    - ptrjbknu
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - huirgyse
  sources by outline:
    - pqybmzso
    - odzwneij
  title by outline:
    - gydongqn
  uses by outline:
    - pfwzxtck
    - kjbigihj
    - wclihwdf
