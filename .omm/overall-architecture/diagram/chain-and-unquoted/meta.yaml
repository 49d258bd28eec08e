omm_format: 1

title: Chain and unquoted

sources:
  - diagram/chain.go
  - diagram/shapes.go
  - diagram/unquoted.go

uses:
  - builder-and-label
  - parse-and-statement
  - prepare-and-yaml
  - shared-code
  - token-and-keyword

written:
  sources by outline:
    - lmrtiwlc
    - pmzmfjdv
    - eboqkrff
  title by outline:
    - ubpjsoqc
  uses by outline:
    - cxtwwicu
    - amwlxpkk
    - angutdpl
    - xixxyajk
    - auqtvhpu
