omm_format: 1

title: Scan and apply

sources:
  - cmd/apply.go
  - cmd/brief.go
  - cmd/progress.go
  - cmd/receipt.go
  - cmd/scan.go
  - cmd/scan_agent.go

uses:
  - app
  - root-and-dependents
  - shared-code

written:
  description by outline:
    - kmfgswlx
  sources by outline:
    - dlmhkukr
    - zcrwbepg
    - insvkfrm
    - zflbyhar
    - xsepgvyi
    - fjqwbppp
  title by outline:
    - jiaunmos
  uses by outline:
    - aszdxhqt
    - oexoxens
    - xixxyajk
