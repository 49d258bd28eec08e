omm_format: 1

title: Declarations and literals

sources:
  - internal/lang/javascript/classes.go
  - internal/lang/javascript/declarations.go
  - internal/lang/javascript/literals.go

uses:
  - expressions-and-statements
  - functions-and-prototypes
  - parse-and-imports
  - types-and-hoisting

written:
  description by outline:
    - xgghteky
  sources by outline:
    - jqgxplnn
    - znqsdcqn
    - tuizxbmd
  title by outline:
    - utoevowz
  uses by outline:
    - efmjvqro
    - welbyslu
    - hcajwrpf
    - oizeminw
