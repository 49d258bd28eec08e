omm_format: 1

title: Containers

sources:
  - internal/link/containers.go
  - internal/link/resolver.go

uses:
  - calls-and-pointers
  - evaluate-and-objects
  - members-and-derived
  - names-and-linker
  - value-and-params

written:
  sources by outline:
    - fiahnpzk
    - eiveznao
  title by outline:
    - langrwjv
  uses by outline:
    - avqntewh
    - mfizfwif
    - qemfjjae
    - hsnjpvau
    - swqcpbnx
