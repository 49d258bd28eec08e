omm_format: 1

title: Annotated and files

sources:
  - internal/system/routes/annotated.go
  - internal/system/routes/files.go
  - internal/system/routes/marks.go
  - internal/system/routes/nest.go
  - internal/system/routes/symfony.go

uses:
  - calls-and-registered
  - declared-and-rails
  - routers-and-implicit
  - shared-code

written:
  sources by outline:
    - dmzpncan
    - yhtcjxvm
    - jcgbiakf
    - fdlauqmf
    - dvxcpwel
  title by outline:
    - ygudpkse
  uses by outline:
    - heqkvrfq
    - wlghivoy
    - vjmamsux
    - xixxyajk
