omm_format: 1

title: Declarations and statements

sources:
  - internal/lang/c/declarations.go
  - internal/lang/c/statements.go

uses:
  - expressions-and-locals
  - macros-and-respell
  - parse-and-pieces
  - shared-code

written:
  sources by outline:
    - hlzlkjyt
    - wkomvykd
  title by outline:
    - lnwusscu
  uses by outline:
    - ltdsohzs
    - nacdjuyj
    - bmwnqwyc
    - xixxyajk
