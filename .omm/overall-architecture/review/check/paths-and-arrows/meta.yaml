omm_format: 1

title: Paths and arrows

sources:
  - check/arrows.go
  - check/paths.go
  - check/top.go

uses:
  - check-and-formats
  - outside-and-config
  - rules-and-unread

written:
  sources by outline:
    - yiddlwfx
    - hsjxkdbf
    - oalhwcvp
  title by outline:
    - hfaxecrl
  uses by outline:
    - uvnoyblw
    - lwbzxhvh
    - lrrpwhcq
