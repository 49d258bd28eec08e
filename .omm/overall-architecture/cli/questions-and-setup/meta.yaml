omm_format: 1

title: Questions and setup

sources:
  - cmd/list.go
  - cmd/questions.go
  - cmd/setup.go
  - cmd/wrap.go

uses:
  - app
  - root-and-dependents
  - scan-and-apply
  - shared-code

written:
  description by outline:
    - klilegme
  sources by outline:
    - ljdqgape
    - mtlgfmcl
    - kidyehzg
    - qmoywdua
  title by outline:
    - sdlrhtyu
  uses by outline:
    - aszdxhqt
    - oexoxens
    - zklnufbb
    - xixxyajk
