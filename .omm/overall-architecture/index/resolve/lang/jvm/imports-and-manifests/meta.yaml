omm_format: 1

title: Imports and manifests

sources:
  - internal/lang/jvm/imports.go
  - internal/lang/jvm/manifests.go
  - internal/lang/jvm/reach.go
  - internal/lang/jvm/units.go

uses:
  - reader
  - resolver-and-derived

written:
  sources by outline:
    - adejkosz
    - omyxxnap
    - ipqyeict
    - qjzkhnui
  title by outline:
    - flpiwefa
  uses by outline:
    - zjrbmxpe
    - orcefvnj
