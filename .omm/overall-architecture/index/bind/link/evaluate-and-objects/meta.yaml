omm_format: 1

title: Evaluate and objects

sources:
  - internal/link/evaluate.go
  - internal/link/objects.go

uses:
  - calls-and-pointers
  - containers
  - members-and-derived
  - names-and-linker
  - value-and-params

written:
  sources by outline:
    - vmkarqhj
    - tpqwpcnj
  title by outline:
    - vorufbsa
  uses by outline:
    - avqntewh
    - knwlfacw
    - qemfjjae
    - hsnjpvau
    - swqcpbnx
