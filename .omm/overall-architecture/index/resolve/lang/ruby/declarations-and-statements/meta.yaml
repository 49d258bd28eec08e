omm_format: 1

title: Declarations and statements

sources:
  - internal/lang/ruby/declarations.go
  - internal/lang/ruby/statements.go

uses:
  - calls-and-macros
  - resolver-and-requires
  - shared-code

written:
  sources by outline:
    - btmsbgam
    - fynwdqwa
  title by outline:
    - lnwusscu
  uses by outline:
    - auqjhoxy
    - pglbquit
    - xixxyajk
