omm_format: 1

title: Outside and config

sources:
  - check/config.go
  - check/outside.go

uses:
  - check-and-formats
  - rules-and-unread

written:
  sources by outline:
    - zhcampql
    - gxerkavs
  title by outline:
    - kbewtzpq
  uses by outline:
    - uvnoyblw
    - lrrpwhcq
