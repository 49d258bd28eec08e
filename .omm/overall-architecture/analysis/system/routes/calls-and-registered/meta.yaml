omm_format: 1

title: Calls and registered

sources:
  - internal/system/routes/autoload.go
  - internal/system/routes/calls.go
  - internal/system/routes/mounts.go
  - internal/system/routes/registered.go

uses:
  - django-and-endpoints
  - routers-and-implicit
  - shared-code

written:
  description by outline:
    - igxvrttk
  sources by outline:
    - gbdzvyin
    - augvyldi
    - khepckrx
    - fqjlaqxx
  title by outline:
    - ovqudznf
  uses by outline:
    - wowxnoml
    - vjmamsux
    - xixxyajk
