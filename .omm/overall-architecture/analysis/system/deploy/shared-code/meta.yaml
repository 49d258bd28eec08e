omm_format: 1

title: Shared code

sources:
  - internal/system/deploy/

uses:
  - compose
  - deploy-and-runners
  - repository
  - spring-and-proxies

written:
  sources by outline:
    - zmytlrsb
  title by outline:
    - bxzjldhp
  uses by outline:
    - vfnpflja
    - vycyxsrd
    - juhxxgfz
    - cnurnvqu
