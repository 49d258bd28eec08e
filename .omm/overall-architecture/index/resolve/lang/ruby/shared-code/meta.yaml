omm_format: 1

title: Shared code

sources:
  - internal/lang/ruby/constants.go
  - internal/lang/ruby/parse.go
  - internal/lang/ruby/respell.go

uses:
  - calls-and-macros
  - declarations-and-statements
  - resolver-and-requires

written:
  sources by outline:
    - ozkqeprd
    - uwuhlunv
    - pxnagkzh
  title by outline:
    - bxzjldhp
  uses by outline:
    - auqjhoxy
    - lubpiuew
    - pglbquit
