omm_format: 1

title: Macros and respell

sources:
  - internal/lang/c/attributes.go
  - internal/lang/c/macros.go
  - internal/lang/c/respell.go

uses:
  - declarations-and-statements
  - expressions-and-locals
  - parse-and-pieces
  - shared-code

written:
  description by outline:
    - xohsbkjx
  sources by outline:
    - ptihlfqy
    - tkbwknot
    - xdvxmygj
  title by outline:
    - hvqmodev
  uses by outline:
    - lubpiuew
    - ltdsohzs
    - bmwnqwyc
    - xixxyajk
