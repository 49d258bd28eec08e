omm_format: 1

title: View and diff

sources:
  - cmd/diff.go
  - cmd/export.go
  - cmd/view.go

uses:
  - app
  - root-and-dependents
  - scan-and-apply
  - shared-code

written:
  description by outline:
    - jtgmswgb
  sources by outline:
    - uzxmelhh
    - dirzgrwz
    - alseslhj
  title by outline:
    - eghikexr
  uses by outline:
    - aszdxhqt
    - oexoxens
    - zklnufbb
    - xixxyajk
