omm_format: 1

title: Macros and resolver

sources:
  - internal/lang/rust/macros.go
  - internal/lang/rust/resolver.go

uses:
  - declarations-and-parse
  - paths-and-modules
  - shared-code

written:
  sources by outline:
    - aiqypsfe
    - irvudrlr
  title by outline:
    - rmqvjnfl
  uses by outline:
    - clztbims
    - cnwqsryw
    - xixxyajk
