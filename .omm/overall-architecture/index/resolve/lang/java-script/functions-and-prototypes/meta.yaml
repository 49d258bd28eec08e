omm_format: 1

title: Functions and prototypes

sources:
  - internal/lang/javascript/functions.go
  - internal/lang/javascript/prototypes.go

uses:
  - declarations-and-literals
  - expressions-and-statements
  - parse-and-imports
  - types-and-hoisting

written:
  sources by outline:
    - ukxzisgo
    - snckuhry
  title by outline:
    - rotrgfhn
  uses by outline:
    - yanuiznj
    - efmjvqro
    - hcajwrpf
    - oizeminw
