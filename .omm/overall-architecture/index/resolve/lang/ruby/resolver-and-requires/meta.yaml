omm_format: 1

title: Resolver and requires

sources:
  - internal/lang/ruby/

uses:
  - calls-and-macros
  - declarations-and-statements
  - shared-code

written:
  sources by outline:
    - leayesqa
  title by outline:
    - yhogddtl
  uses by outline:
    - auqjhoxy
    - lubpiuew
    - xixxyajk
