omm_format: 1

title: Text and assign

sources:
  - internal/secret/assign.go
  - internal/secret/bare.go
  - internal/secret/text.go

uses:
  - secret-and-call
  - shared-code

written:
  sources by outline:
    - pipbtzpm
    - rxtydsgt
    - pbcijjvj
  title by outline:
    - ycjnjxri
  uses by outline:
    - rrrwvpud
    - xixxyajk
