omm_format: 1

title: Shared code

sources:
  - internal/lang/rust/

uses:
  - declarations-and-parse
  - macros-and-resolver

written:
  sources by outline:
    - emgfkhsb
  title by outline:
    - bxzjldhp
  uses by outline:
    - clztbims
    - mlrloeui
