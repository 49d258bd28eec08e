omm_format: 1

title: View and dependencies

sources:
  - internal/evidence/dependencies.go
  - internal/evidence/doubts.go
  - internal/evidence/spelling.go
  - internal/evidence/view.go

uses:
  - edges-and-quotes
  - labels-and-nodes
  - owners
  - sources-and-compress
  - vocabulary-and-names

written:
  description by outline:
    - lryeobtc
  sources by outline:
    - opgmzuxp
    - aqwfgedq
    - rtkfoyhg
    - esunnjzh
  title by outline:
    - vyiduhux
  uses by outline:
    - bgkbvvre
    - zkjqapps
    - xhhsvhnd
    - xkhovgzs
    - uafpmxqu
