omm_format: 1

title: Fix and markdown

sources:
  - validate/

uses:
  - file-and-further
  - shared-code
  - the-classdef-and-syntax
  - validate

written:
  sources by outline:
    - myziqvuy
  title by outline:
    - acchwbkm
  uses by outline:
    - avhidjcs
    - xixxyajk
    - daecpxdx
    - wxnljqeg
