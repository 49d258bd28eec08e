omm_format: 1

title: Compare and marks

sources:
  - viewer/compare.go
  - viewer/marks.go

uses:
  - api
  - facts-and-eslint-config
  - figure-and-markdown
  - page
  - server-and-live

written:
  sources by outline:
    - bdgbovwr
    - kihiudzg
  title by outline:
    - oomwahom
  uses by outline:
    - gcgjlrhi
    - sdguubsv
    - etnzxmhc
    - ckzdyuas
    - mwdvdflt
