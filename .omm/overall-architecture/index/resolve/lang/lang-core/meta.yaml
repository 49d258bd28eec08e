omm_format: 1

title: Lang core

sources:
  - internal/lang/*

uses:
  - shared-code

written:
  sources by outline:
    - zgmwwpwg
  title by outline:
    - qjrnhduu
  uses by outline:
    - xixxyajk
