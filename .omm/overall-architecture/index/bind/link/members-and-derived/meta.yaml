omm_format: 1

title: Members and derived

sources:
  - internal/link/derived.go
  - internal/link/generics.go
  - internal/link/members.go
  - internal/link/wanted.go

uses:
  - calls-and-pointers
  - containers
  - evaluate-and-objects
  - names-and-linker
  - value-and-params

written:
  sources by outline:
    - usbcegwu
    - vebabfgs
    - cpylpala
    - pgfltqqr
  title by outline:
    - klypsyls
  uses by outline:
    - avqntewh
    - knwlfacw
    - mfizfwif
    - hsnjpvau
    - swqcpbnx
