omm_format: 1

title: Check and formats

sources:
  - check/check.go
  - check/formats.go
  - check/services.go

uses:
  - outside-and-config
  - paths-and-arrows
  - rules-and-unread

written:
  sources by outline:
    - fjynevaz
    - vlljejob
    - nttqkggt
  title by outline:
    - niwalxgd
  uses by outline:
    - lwbzxhvh
    - uajmsdci
    - lrrpwhcq
