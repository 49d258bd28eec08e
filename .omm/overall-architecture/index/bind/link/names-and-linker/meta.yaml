omm_format: 1

title: Names and linker

sources:
  - internal/link/linker.go
  - internal/link/modules.go
  - internal/link/names.go
  - internal/link/slab.go

uses:
  - calls-and-pointers
  - containers
  - evaluate-and-objects
  - members-and-derived
  - prototypes
  - value-and-params

written:
  sources by outline:
    - yyzrstlk
    - vxzawoil
    - zoghsxze
    - mhfvlhga
  title by outline:
    - kpyprssw
  uses by outline:
    - avqntewh
    - knwlfacw
    - mfizfwif
    - qemfjjae
    - twnlkoca
    - swqcpbnx
