omm_format: 1

title: Delete and refs

sources:
  - cmd/delete.go
  - cmd/refs.go

uses:
  - app
  - root-and-dependents
  - shared-code

written:
  description by outline:
    - jqcymnxn
  sources by outline:
    - avrqxcwm
    - rjohabbu
  title by outline:
    - zvhhcssk
  uses by outline:
    - aszdxhqt
    - oexoxens
    - xixxyajk
