omm_format: 1

title: Shared code

sources:
  - cmd/elements.go
  - cmd/index.go
  - cmd/init.go
  - cmd/mcp.go
  - cmd/usage.go
  - cmd/version.go

uses:
  - app
  - config-and-runs
  - root-and-dependents
  - scan-and-apply

written:
  description by outline:
    - rfvrufmd
  sources by outline:
    - fcnmikds
    - otzcbtdi
    - fosbrnry
    - cprnhhyp
    - viuglsre
    - ofccpckm
  title by outline:
    - bxzjldhp
  uses by outline:
    - aszdxhqt
    - fwzgtczs
    - oexoxens
    - zklnufbb
