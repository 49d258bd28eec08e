omm_format: 1

title: Token and keyword

sources:
  - diagram/keyword.go
  - diagram/names.go
  - diagram/token.go

uses:
  - parse-and-statement
  - print-and-id
  - shared-code

written:
  sources by outline:
    - kfywfevw
    - klkylknd
    - ohpflsrf
  title by outline:
    - lbbajgro
  uses by outline:
    - amwlxpkk
    - dpbgvlwo
    - xixxyajk
