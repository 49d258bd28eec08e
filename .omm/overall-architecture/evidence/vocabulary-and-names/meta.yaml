omm_format: 1

title: Vocabulary and names

sources:
  - internal/evidence/names.go
  - internal/evidence/substance.go
  - internal/evidence/symbols.go
  - internal/evidence/vocabulary.go

uses:
  - owners
  - view-and-dependencies

written:
  sources by outline:
    - usuotjsq
    - tnvndegd
    - asmbozjb
    - ofxbyqlf
  title by outline:
    - mjagmetz
  uses by outline:
    - xhhsvhnd
    - udtgapew
