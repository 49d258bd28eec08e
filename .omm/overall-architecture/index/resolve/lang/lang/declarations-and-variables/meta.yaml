omm_format: 1

title: Declarations and variables

sources:
  - internal/lang/python/declarations.go
  - internal/lang/python/statements.go
  - internal/lang/python/variables.go

uses:
  - expressions-and-strings
  - resolver-loading-and-targets
  - shared-code

written:
  sources by outline:
    - ueezkubw
    - xtmwujtp
    - hfeceltd
  title by outline:
    - bbeddhra
  uses by outline:
    - mhsmrfst
    - utbcyuol
    - xixxyajk
