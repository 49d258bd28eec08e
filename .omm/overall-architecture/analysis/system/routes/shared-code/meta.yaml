omm_format: 1

title: Shared code

sources:
  - internal/system/routes/frameworks.go
  - internal/system/routes/paths.go
  - internal/system/routes/rules.go

written:
  description by outline:
    - quwgnbjz
  sources by outline:
    - wbmsayxm
    - edvxvimq
    - cfyznpem
  title by outline:
    - bxzjldhp
  uses by outline:
    - adfeoero
