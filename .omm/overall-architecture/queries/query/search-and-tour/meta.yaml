omm_format: 1

title: Search and tour

sources:
  - internal/query/search.go
  - internal/query/terms.go
  - internal/query/tour.go

written:
  sources by outline:
    - qbqchcxn
    - efawdjeg
    - vtlvkrqh
  title by outline:
    - vrnlxpnl
  uses by outline:
    - adfeoero
