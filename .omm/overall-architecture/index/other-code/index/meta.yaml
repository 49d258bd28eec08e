omm_format: 1

title: Index

sources:
  - internal/index/

uses:
  - facts

loose:
  - "roles-and-readme -> cache-and-record"

supported:
  - "json-and-clues -> facts"

links:
  facts: overall-architecture/index/other-code/facts

written:
  diagram by outline:
    - ifidpjkq
    - yyjcwigc
    - mnganyzs
    - vdodzgmk
    - lxzjnncm
    - gbzlqypa
    - adfeoero
    - btevjakx
    - bupwgrth
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - hulvbdqn
  sources by outline:
    - jswdegfq
  title by outline:
    - cpvkqlii
  uses by outline:
    - pgznfqvb
