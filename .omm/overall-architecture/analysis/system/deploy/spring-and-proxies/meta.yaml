omm_format: 1

title: Spring and proxies

sources:
  - internal/system/deploy/dotnet.go
  - internal/system/deploy/links.go
  - internal/system/deploy/proxies.go
  - internal/system/deploy/spring.go
  - internal/system/deploy/spring_config.go

uses:
  - compose
  - deploy-and-runners
  - join-and-dockerfile
  - programs-and-names
  - repository
  - shared-code

written:
  sources by outline:
    - aqrnzchz
    - lbkviggq
    - rvwpkvva
    - voxosldy
    - vlqmaotb
  title by outline:
    - kajqoxtw
  uses by outline:
    - vfnpflja
    - vycyxsrd
    - rabpuouw
    - vyfzgxbe
    - juhxxgfz
    - xixxyajk
