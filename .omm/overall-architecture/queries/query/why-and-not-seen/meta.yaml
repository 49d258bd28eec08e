omm_format: 1

title: Why and not seen

sources:
  - internal/query/not_seen.go
  - internal/query/why.go

uses:
  - subject-and-files

written:
  description by outline:
    - nlgjzwnk
  sources by outline:
    - dwedvdeb
    - wkakmaca
  title by outline:
    - rjlxivbn
  uses by outline:
    - ppauoyod
