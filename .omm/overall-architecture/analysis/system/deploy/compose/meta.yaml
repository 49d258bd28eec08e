omm_format: 1

title: Compose

sources:
  - internal/system/deploy/compose.go
  - internal/system/deploy/compose_report.go
  - internal/system/deploy/helm.go

uses:
  - deploy-and-runners
  - join-and-dockerfile
  - programs-and-names
  - repository
  - shared-code
  - spring-and-proxies

written:
  sources by outline:
    - unkssrxv
    - mthnpzao
    - dvlwhfpz
  title by outline:
    - nezfvaaf
  uses by outline:
    - vycyxsrd
    - rabpuouw
    - vyfzgxbe
    - juhxxgfz
    - xixxyajk
    - cnurnvqu
