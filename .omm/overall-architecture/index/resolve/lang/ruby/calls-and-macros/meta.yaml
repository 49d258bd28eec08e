omm_format: 1

title: Calls and macros

sources:
  - internal/lang/ruby/calls.go
  - internal/lang/ruby/expressions.go
  - internal/lang/ruby/macros.go

uses:
  - declarations-and-statements
  - resolver-and-requires
  - shared-code

written:
  sources by outline:
    - akdvqpte
    - iajrffhq
    - kvqlkyov
  title by outline:
    - osoaijlp
  uses by outline:
    - lubpiuew
    - pglbquit
    - xixxyajk
