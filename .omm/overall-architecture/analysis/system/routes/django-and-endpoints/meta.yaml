omm_format: 1

title: Django and endpoints

sources:
  - internal/system/routes/django.go
  - internal/system/routes/django_views.go
  - internal/system/routes/endpoints.go

uses:
  - calls-and-registered
  - declared-and-rails
  - routers-and-implicit
  - shared-code

written:
  sources by outline:
    - bcbcpxkv
    - wdkcwyqt
    - tgqkfnvi
  title by outline:
    - qdqfsmzj
  uses by outline:
    - heqkvrfq
    - wlghivoy
    - vjmamsux
    - xixxyajk
