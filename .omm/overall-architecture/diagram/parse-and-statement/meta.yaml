omm_format: 1

title: Parse and statement

sources:
  - diagram/parse.go
  - diagram/recover.go
  - diagram/statement.go

uses:
  - builder-and-label
  - chain-and-unquoted
  - lexer
  - prepare-and-yaml
  - shared-code
  - token-and-keyword

written:
  sources by outline:
    - xwmvtgvm
    - sncbugdy
    - nkqftlkl
  title by outline:
    - cbzdfajz
  uses by outline:
    - cxtwwicu
    - bgcphtxd
    - cbhwzonz
    - angutdpl
    - xixxyajk
    - auqtvhpu
