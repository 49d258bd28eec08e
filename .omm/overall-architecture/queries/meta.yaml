omm_format: 1

title: Queries and pages

drawn: false

sources:
  - internal/pages/
  - internal/query/

written_from:
  - "internal/query/search.go#Search c4004458"
  - "internal/query/where.go#Where 47b9babe"

uses:
  - analysis
  - diagram
  - evidence
  - helpers
  - index
  - map-store

written:
  description by agent:
    - fmxxqhps
  diagram by outline:
    - ifidpjkq
    - xkxcdzdr
    - sfjldwyp
    - adfeoero
    - neesxjpb
  sources by outline:
    - pwjeoead
    - egzuoacd
  title by outline:
    - fvqqemlp
  uses by outline:
    - ivackcfe
    - faxjvziv
    - mydwpitn
    - lnbybeqj
    - melhxtyb
    - qovizmit
