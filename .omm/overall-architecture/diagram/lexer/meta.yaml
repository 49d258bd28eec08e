omm_format: 1

title: Lexer

sources:
  - diagram/lexer.go
  - diagram/lexlabel.go

uses:
  - prepare-and-yaml
  - shared-code
  - token-and-keyword

written:
  description by outline:
    - mvbinnlr
  sources by outline:
    - ejjfuhsy
    - ytlzisgq
  title by outline:
    - dwdyncfc
  uses by outline:
    - angutdpl
    - xixxyajk
    - auqtvhpu
