omm_format: 1

title: Expressions and locals

sources:
  - internal/lang/c/expressions.go
  - internal/lang/c/locals.go

uses:
  - declarations-and-statements
  - macros-and-respell
  - parse-and-pieces
  - shared-code

written:
  sources by outline:
    - scahfuik
    - ktkhoixg
  title by outline:
    - rspdjlxu
  uses by outline:
    - lubpiuew
    - nacdjuyj
    - bmwnqwyc
    - xixxyajk
