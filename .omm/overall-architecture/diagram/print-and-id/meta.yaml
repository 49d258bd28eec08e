omm_format: 1

title: Print and ID

sources:
  - diagram/id.go
  - diagram/mend.go
  - diagram/print.go

uses:
  - builder-and-label
  - chain-and-unquoted
  - lexer
  - parse-and-statement
  - prepare-and-yaml
  - scanner-and-escape
  - shared-code
  - token-and-keyword

written:
  description by outline:
    - byjrfhuf
  sources by outline:
    - dpjkqetp
    - gnxbqezt
    - kfeuakkz
  title by outline:
    - tujrxsaw
  uses by outline:
    - cxtwwicu
    - bgcphtxd
    - cbhwzonz
    - amwlxpkk
    - angutdpl
    - jizgjbsb
    - xixxyajk
    - auqtvhpu
