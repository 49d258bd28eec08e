omm_format: 1

title: Secret and call

sources:
  - internal/secret/

uses:
  - shared-code
  - text-and-assign

written:
  sources by outline:
    - ascpmmzz
  title by outline:
    - cegymeix
  uses by outline:
    - xixxyajk
    - ycscwdaz
