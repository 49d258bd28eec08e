omm_format: 1

title: Outline and reconcile

open_first: scan/reconcile/reconcile.go

sources:
  - scan/outline/
  - scan/reconcile/

code_symbols:
  - "scan/reconcile/reconcile.go#Refresh"

written_from:
  - "scan/outline/outline.go#Outliner.divide 8fd1bb4b"
  - "scan/reconcile/reconcile.go#Refresh 69875168"

uses:
  - analysis
  - diagram
  - evidence
  - helpers
  - index
  - map-store
  - queries

supported:
  - "reconcile -> diagram"
  - "scan-loop -> reconcile"

links:
  diagram: overall-architecture/diagram
  scan-loop: overall-architecture/scan-loop

written:
  description by agent:
    - pxuhaark
  diagram by outline:
    - ifidpjkq
    - faxvacmi
    - mkjlhxjo
    - uepukdxl
    - xqhigecg
    - adfeoero
    - hwrnndnr
    - ywfxiafm
    - qckmyjxu
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - wcgseqps
    - fiwoipwb
  sources by outline:
    - urozcpeo
    - oowauhat
  title by outline:
    - runxlfgs
  uses by outline:
    - ivackcfe
    - faxjvziv
    - mydwpitn
    - lnbybeqj
    - melhxtyb
    - qovizmit
    - noidislp
