omm_format: 1

title: Value and params

sources:
  - internal/link/extender.go
  - internal/link/params.go
  - internal/link/questions.go
  - internal/link/value.go

uses:
  - calls-and-pointers
  - containers
  - evaluate-and-objects
  - members-and-derived
  - names-and-linker

written:
  description by outline:
    - drknfccp
  sources by outline:
    - iyvqiiwb
    - xyrchugi
    - ngfdccxo
    - ezqwuesi
  title by outline:
    - rmlzzdsy
  uses by outline:
    - avqntewh
    - knwlfacw
    - mfizfwif
    - qemfjjae
    - hsnjpvau
