omm_format: 1

title: Config and runs

sources:
  - cmd/config.go
  - cmd/restore.go
  - cmd/runs.go
  - cmd/short.go
  - cmd/show.go

uses:
  - app
  - questions-and-setup
  - root-and-dependents
  - scan-and-apply
  - shared-code
  - validate-and-check

written:
  description by outline:
    - ozrxassb
  sources by outline:
    - ahaibcna
    - moktbxlh
    - lqurcsvz
    - cyfnjtrk
    - frprkshu
  title by outline:
    - najhmqgu
  uses by outline:
    - aszdxhqt
    - xemxkljo
    - oexoxens
    - zklnufbb
    - xixxyajk
    - fzrkjmju
