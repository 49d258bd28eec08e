omm_format: 1

title: Parse and imports

sources:
  - internal/lang/javascript/components.go
  - internal/lang/javascript/html.go
  - internal/lang/javascript/imports.go
  - internal/lang/javascript/parse.go
  - internal/lang/javascript/respell.go

uses:
  - declarations-and-literals
  - expressions-and-statements
  - functions-and-prototypes
  - javascript-and-roles
  - types-and-hoisting

written:
  sources by outline:
    - qwfwmtkx
    - yntkifzf
    - msdavzff
    - yxdlpndj
    - safvfukh
  title by outline:
    - mmzijatq
  uses by outline:
    - yanuiznj
    - efmjvqro
    - welbyslu
    - humtjbkc
    - oizeminw
