omm_format: 1

title: Declarations and parse

sources:
  - internal/lang/rust/declarations.go
  - internal/lang/rust/parse.go
  - internal/lang/rust/respell.go
  - internal/lang/rust/rust.go

uses:
  - macros-and-resolver
  - paths-and-modules
  - shared-code

written:
  sources by outline:
    - iwwsaged
    - xavqfelh
    - piffycuc
    - pagurkyz
  title by outline:
    - jnefkkil
  uses by outline:
    - mlrloeui
    - cnwqsryw
    - xixxyajk
