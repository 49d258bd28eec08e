omm_format: 1

title: Repository

sources:
  - internal/system/deploy/repository.go

uses:
  - programs-and-names
  - shared-code
  - spring-and-proxies

written:
  description by outline:
    - qbuhwnaj
  sources by outline:
    - ddthqhkf
  title by outline:
    - qotpfuju
  uses by outline:
    - vyfzgxbe
    - xixxyajk
    - cnurnvqu
