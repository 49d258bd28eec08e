omm_format: 1

title: Expressions and statements

sources:
  - internal/lang/javascript/exports.go
  - internal/lang/javascript/expressions.go
  - internal/lang/javascript/statements.go

uses:
  - declarations-and-literals
  - functions-and-prototypes
  - parse-and-imports
  - types-and-hoisting

written:
  sources by outline:
    - ecavcmmf
    - empgcygn
    - zneopijd
  title by outline:
    - hhacoqcg
  uses by outline:
    - yanuiznj
    - welbyslu
    - hcajwrpf
    - oizeminw
