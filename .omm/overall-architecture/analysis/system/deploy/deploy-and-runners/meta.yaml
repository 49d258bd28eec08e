omm_format: 1

title: Deploy and runners

sources:
  - internal/system/deploy/configured.go
  - internal/system/deploy/deploy.go
  - internal/system/deploy/runners.go

uses:
  - compose
  - join-and-dockerfile
  - programs-and-names
  - repository
  - shared-code
  - spring-and-proxies

written:
  sources by outline:
    - tiawmhdt
    - uivvmnoo
    - awhxrdfv
  title by outline:
    - ubyuvqfn
  uses by outline:
    - vfnpflja
    - rabpuouw
    - vyfzgxbe
    - juhxxgfz
    - xixxyajk
    - cnurnvqu
