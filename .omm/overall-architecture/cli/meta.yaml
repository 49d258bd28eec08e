omm_format: 1

title: Command line

open_first: cmd/root.go

sources:
  - cmd/
  - cmd/root.go
  - main.go

written_from:
  - "cmd/diff.go#newDiffCommand 71ed5208"
  - "cmd/root.go#newRoot 30a31e66"

uses:
  - agent
  - analysis
  - diagram
  - evidence
  - helpers
  - index
  - map-store
  - mcp
  - queries
  - review
  - scan-loop
  - setup
  - viewer

loose:
  - "config-and-runs -> app"
  - "config-and-runs -> questions-and-setup"
  - "config-and-runs -> root-and-dependents"
  - "config-and-runs -> scan-and-apply"
  - "config-and-runs -> shared-code"
  - "config-and-runs -> validate-and-check"
  - "delete-and-refs -> app"
  - "delete-and-refs -> root-and-dependents"
  - "delete-and-refs -> shared-code"
  - "main -> root-and-dependents"
  - "questions-and-setup -> app"
  - "questions-and-setup -> root-and-dependents"
  - "questions-and-setup -> scan-and-apply"
  - "questions-and-setup -> shared-code"
  - "root-and-dependents -> app"
  - "root-and-dependents -> config-and-runs"
  - "root-and-dependents -> delete-and-refs"
  - "root-and-dependents -> questions-and-setup"
  - "root-and-dependents -> scan-and-apply"
  - "root-and-dependents -> shared-code"
  - "root-and-dependents -> validate-and-check"
  - "root-and-dependents -> view-and-diff"
  - "scan-and-apply -> app"
  - "scan-and-apply -> root-and-dependents"
  - "scan-and-apply -> shared-code"
  - "shared-code -> app"
  - "shared-code -> config-and-runs"
  - "shared-code -> root-and-dependents"
  - "shared-code -> scan-and-apply"
  - "validate-and-check -> app"
  - "validate-and-check -> questions-and-setup"
  - "validate-and-check -> root-and-dependents"
  - "validate-and-check -> scan-and-apply"
  - "validate-and-check -> shared-code"
  - "validate-and-check -> view-and-diff"
  - "view-and-diff -> app"
  - "view-and-diff -> root-and-dependents"
  - "view-and-diff -> scan-and-apply"
  - "view-and-diff -> shared-code"

supported:
  - "validate-and-check -> review"

links:
  review: overall-architecture/review

written:
  description by agent:
    - boqekwlf
  diagram by outline:
    - ifidpjkq
    - rjyozlps
    - pjieakvo
    - scvsrazt
    - lbfnlkxb
    - qpotmucd
    - kyfbslyt
    - pkrjyavf
    - vilpbnuc
    - jgewpfeo
    - oczbxbnu
    - wncjrgfx
    - adfeoero
    - joqjbmth
    - xxzdkgfx
    - lypjveuo
    - leocejap
    - sptppgzr
    - wkipdbyg
    - aanqndig
    - wplexbit
    - zyubsiij
    - elngymit
    - arqfiyvq
    - ltfdyyoo
    - otmrnqjc
    - jiizhluc
    - togemhbp
    - ubspnjev
    - kzbjlwfz
    - adfeoero
    - mgrftvgg
    - tdyfhwsk
    - adfeoero
    - vcarcrlm
    - eawhnxxd
  sources by outline:
    - wmnaphci
    - zryhfsjw
    - xvghfpch
  title by outline:
    - ipxtisvk
  uses by outline:
    - nsbcdcey
    - ivackcfe
    - faxjvziv
    - mydwpitn
    - lnbybeqj
    - melhxtyb
    - qovizmit
    - gweftlip
    - noidislp
    - hdsuxobh
    - amyipqnn
    - faewseau
    - sawdaniy
