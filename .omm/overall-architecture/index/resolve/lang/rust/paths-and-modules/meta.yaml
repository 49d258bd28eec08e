omm_format: 1

title: Paths and modules

sources:
  - internal/lang/rust/cargo.go
  - internal/lang/rust/modules.go
  - internal/lang/rust/paths.go
  - internal/lang/rust/uses.go

uses:
  - macros-and-resolver
  - shared-code

written:
  sources by outline:
    - zwhtwtib
    - rfxdbydi
    - olazzabw
    - qwnnguuc
  title by outline:
    - swuoatpu
  uses by outline:
    - mlrloeui
    - xixxyajk
