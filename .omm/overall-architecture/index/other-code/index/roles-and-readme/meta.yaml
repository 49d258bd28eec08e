omm_format: 1

title: Roles and readme

sources:
  - internal/index/included.go
  - internal/index/readme.go
  - internal/index/roles.go

uses:
  - cache-and-record

written:
  sources by outline:
    - ozrgyqyk
    - hfnxyiuy
    - lcdryntl
  title by outline:
    - irxzbeni
  uses by outline:
    - eahcchga
