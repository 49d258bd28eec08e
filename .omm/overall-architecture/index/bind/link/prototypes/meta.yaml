omm_format: 1

title: Prototypes

sources:
  - internal/link/prototypes.go

uses:
  - evaluate-and-objects
  - members-and-derived
  - names-and-linker
  - value-and-params

written:
  sources by outline:
    - iyevawla
  title by outline:
    - uxnndgzx
  uses by outline:
    - mfizfwif
    - qemfjjae
    - hsnjpvau
    - swqcpbnx
