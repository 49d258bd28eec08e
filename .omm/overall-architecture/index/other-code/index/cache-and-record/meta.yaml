omm_format: 1

title: Cache and record

sources:
  - internal/index/cache.go
  - internal/index/pack.go
  - internal/index/record.go
  - internal/index/text.go

written:
  sources by outline:
    - vwpbsahb
    - vneavkka
    - ronvxtas
    - czplmsso
  title by outline:
    - fynvrjzh
  uses by outline:
    - adfeoero
