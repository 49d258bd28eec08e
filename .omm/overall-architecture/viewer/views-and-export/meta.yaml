omm_format: 1

title: Views and export

sources:
  - viewer/export.go
  - viewer/flow.go
  - viewer/views.go

uses:
  - facts-and-eslint-config
  - figure-and-markdown
  - page

written:
  sources by outline:
    - hnxnnytz
    - qezznvny
    - mrsgkfsi
  title by outline:
    - ljnyzlgo
  uses by outline:
    - sdguubsv
    - etnzxmhc
    - ckzdyuas
