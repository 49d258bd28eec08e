omm_format: 1

title: Brief and answer

open_first: scan/answer/apply.go

sources:
  - scan/answer/
  - scan/answer/apply.go
  - scan/brief/

written_from:
  - "scan/answer/apply.go#applier.apply 2bbdc6ce"
  - "scan/brief/read.go#Reader.Read dee54001"

uses:
  - agent
  - analysis
  - diagram
  - evidence
  - helpers
  - index
  - map-store
  - outline
  - queries

supported:
  - "answer -> evidence"
  - "scan-loop -> answer"
  - "scan-loop -> brief"

links:
  evidence: overall-architecture/evidence
  scan-loop: overall-architecture/scan-loop

written:
  description by agent:
    - xigndslf
  diagram by outline:
    - ifidpjkq
    - qkfpssyz
    - ogjnfkzs
    - uepukdxl
    - tqqgvcdb
    - adfeoero
    - uqhcgspe
    - wwhkghnm
    - ttscvwgr
    - aczvhsno
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - wcgseqps
    - dkipltig
  sources by outline:
    - smouxzfv
    - geblteyg
    - suzbinhh
  title by outline:
    - akgxupye
  uses by outline:
    - nsbcdcey
    - ivackcfe
    - faxjvziv
    - mydwpitn
    - lnbybeqj
    - melhxtyb
    - qovizmit
    - xghvxvim
    - noidislp
