omm_format: 1

title: Types and hoisting

sources:
  - internal/lang/javascript/hoisting.go
  - internal/lang/javascript/types.go

uses:
  - declarations-and-literals
  - expressions-and-statements
  - functions-and-prototypes
  - parse-and-imports

written:
  sources by outline:
    - krfnrprg
    - ahokgkrc
  title by outline:
    - jtnicihy
  uses by outline:
    - yanuiznj
    - efmjvqro
    - welbyslu
    - hcajwrpf
