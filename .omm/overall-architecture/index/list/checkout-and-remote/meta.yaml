omm_format: 1

title: Checkout and remote

sources:
  - internal/repo/checkout.go
  - internal/repo/remote.go

uses:
  - database
  - source-and-revision
  - walk-and-ignore

written:
  description by outline:
    - xrbbjkbn
  sources by outline:
    - giopcmky
    - yqzihskw
  title by outline:
    - halzkfzu
  uses by outline:
    - faksfkds
    - boiwwbtw
    - cqgyqlyk
