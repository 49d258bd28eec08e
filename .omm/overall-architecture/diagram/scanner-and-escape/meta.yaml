omm_format: 1

title: Scanner and escape

sources:
  - diagram/escape.go
  - diagram/scanner.go

uses:
  - builder-and-label
  - parse-and-statement
  - prepare-and-yaml
  - shared-code
  - token-and-keyword

written:
  description by outline:
    - llmqwumx
  sources by outline:
    - empaufuc
    - iqvxifjv
  title by outline:
    - stpwjrbq
  uses by outline:
    - cxtwwicu
    - amwlxpkk
    - angutdpl
    - xixxyajk
    - auqtvhpu
