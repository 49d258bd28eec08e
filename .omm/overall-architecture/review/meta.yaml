omm_format: 1

title: Diff and checks

open_first: diff/compare.go

sources:
  - check/
  - diff/
  - validate/

code_symbols:
  - "diff/compare.go#Compare"

written_from:
  - "diff/compare.go#Compare 0e0a58ca"
  - "diff/markdown.go#Result.Markdown a02a0dd0"

uses:
  - analysis
  - diagram
  - evidence
  - helpers
  - index
  - map-store

supported:
  - "check -> map-store"
  - "cli -> diff"
  - "cli -> validate"
  - "diff -> map-store"

links:
  cli: overall-architecture/cli
  map-store: overall-architecture/map-store

written:
  description by agent:
    - ysybahip
  diagram by outline:
    - ifidpjkq
    - fvcbbfgh
    - lcunvsnq
    - tdpejunw
    - xacwnell
    - aolayupf
    - adfeoero
    - dfpnjorh
    - dbivjgjy
    - kzokxjot
    - fmuwhlay
    - bvdabpfg
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - kzqyoxbi
    - lbhrhkdr
  sources by outline:
    - ngpxvtyv
    - fruaddly
    - myziqvuy
  title by outline:
    - wtbrbcto
  uses by outline:
    - ivackcfe
    - faxjvziv
    - mydwpitn
    - lnbybeqj
    - melhxtyb
    - qovizmit
