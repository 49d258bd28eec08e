omm_format: 1

title: Programs and names

sources:
  - internal/system/deploy/names.go
  - internal/system/deploy/programs.go
  - internal/system/deploy/queries.go

uses:
  - compose
  - deploy-and-runners
  - join-and-dockerfile
  - repository
  - shared-code
  - spring-and-proxies

written:
  sources by outline:
    - tnfrlnjc
    - vjayktrp
    - kmvctktt
  title by outline:
    - wdpqcdzl
  uses by outline:
    - vfnpflja
    - vycyxsrd
    - rabpuouw
    - juhxxgfz
    - xixxyajk
    - cnurnvqu
