omm_format: 1

title: Scan core

sources:
  - scan/enclosing.go
  - scan/history.go
  - scan/scan.go
  - scan/scrub.go

uses:
  - consult-and-build
  - shared-code

written:
  sources by outline:
    - pnuymwqt
    - hobddlxa
    - aqlphraw
    - voyzdkrn
  title by outline:
    - vlyucesi
  uses by outline:
    - yskbddxv
    - xixxyajk
