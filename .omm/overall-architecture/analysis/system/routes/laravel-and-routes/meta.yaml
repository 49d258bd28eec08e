omm_format: 1

title: Laravel and routes

sources:
  - internal/system/routes/laravel.go
  - internal/system/routes/laravel_routes.go
  - internal/system/routes/routes.go

uses:
  - calls-and-registered
  - declared-and-rails
  - routers-and-implicit
  - shared-code

written:
  sources by outline:
    - bhvzlovx
    - gvqovemn
    - hsepkzfh
  title by outline:
    - gzznaznd
  uses by outline:
    - heqkvrfq
    - wlghivoy
    - vjmamsux
    - xixxyajk
