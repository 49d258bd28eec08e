omm_format: 1

title: Routers and implicit

sources:
  - internal/system/routes/implicit.go
  - internal/system/routes/routers.go

uses:
  - calls-and-registered
  - shared-code

written:
  description by outline:
    - sejdzzzl
  sources by outline:
    - xjmjybrt
    - jaogsovu
  title by outline:
    - idstfakb
  uses by outline:
    - heqkvrfq
    - xixxyajk
