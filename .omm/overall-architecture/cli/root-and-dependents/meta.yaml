omm_format: 1

title: Root and dependents

sources:
  - cmd/cloud.go
  - cmd/commands.go
  - cmd/dependents.go
  - cmd/facts.go
  - cmd/output.go
  - cmd/root.go
  - cmd/trace.go

uses:
  - app
  - config-and-runs
  - delete-and-refs
  - questions-and-setup
  - scan-and-apply
  - shared-code
  - validate-and-check
  - view-and-diff

written:
  description by outline:
    - htdbarvh
  sources by outline:
    - kgzbdlho
    - ocermibs
    - ghwfnimr
    - umjpksvz
    - lzbekken
    - zryhfsjw
    - ehmggtrt
  title by outline:
    - mjtdaart
  uses by outline:
    - aszdxhqt
    - fwzgtczs
    - moyuzkmv
    - xemxkljo
    - zklnufbb
    - xixxyajk
    - fzrkjmju
    - nrbpldfm
