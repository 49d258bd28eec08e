omm_format: 1

title: Shared code

sources:
  - internal/lang/c/c.go
  - internal/lang/c/preprocess.go
  - internal/lang/c/tokens.go
  - internal/lang/c/types.go

uses:
  - declarations-and-statements
  - expressions-and-locals
  - macros-and-respell
  - parse-and-pieces
  - resolver-and-manifests

written:
  sources by outline:
    - cqmkvpww
    - fannlcse
    - amnxxils
    - ebbeisib
  title by outline:
    - bxzjldhp
  uses by outline:
    - lubpiuew
    - ltdsohzs
    - nacdjuyj
    - bmwnqwyc
    - djpdeqkl
