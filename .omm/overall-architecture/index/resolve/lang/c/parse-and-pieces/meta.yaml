omm_format: 1

title: Parse and pieces

sources:
  - internal/lang/c/parse.go
  - internal/lang/c/pieces.go

uses:
  - declarations-and-statements
  - macros-and-respell
  - shared-code

written:
  sources by outline:
    - usqynmav
    - wnbwnhpt
  title by outline:
    - mnavoaeh
  uses by outline:
    - lubpiuew
    - nacdjuyj
    - xixxyajk
