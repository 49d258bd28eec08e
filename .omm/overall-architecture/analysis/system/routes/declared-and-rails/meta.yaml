omm_format: 1

title: Declared and rails

sources:
  - internal/system/routes/aspnet.go
  - internal/system/routes/declared.go
  - internal/system/routes/pages.go
  - internal/system/routes/rails.go
  - internal/system/routes/rails_routes.go

uses:
  - annotated-and-files
  - django-and-endpoints
  - laravel-and-routes
  - routers-and-implicit
  - shared-code

written:
  sources by outline:
    - hfitfunr
    - xlkopemi
    - uhaaxvgf
    - eoilznek
    - jognibqp
  title by outline:
    - ihezvhrx
  uses by outline:
    - dpuzklah
    - wowxnoml
    - dqxdgsww
    - vjmamsux
    - xixxyajk
