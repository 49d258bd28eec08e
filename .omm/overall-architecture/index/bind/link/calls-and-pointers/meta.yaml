omm_format: 1

title: Calls and pointers

sources:
  - internal/link/calls.go
  - internal/link/pointers.go
  - internal/link/possible.go
  - internal/link/stores.go

uses:
  - containers
  - evaluate-and-objects
  - members-and-derived
  - names-and-linker
  - prototypes
  - value-and-params

written:
  sources by outline:
    - qsmveixd
    - bapgtfai
    - tumrpfqk
    - nikvajlh
  title by outline:
    - ofzipfkp
  uses by outline:
    - knwlfacw
    - mfizfwif
    - qemfjjae
    - hsnjpvau
    - twnlkoca
    - swqcpbnx
