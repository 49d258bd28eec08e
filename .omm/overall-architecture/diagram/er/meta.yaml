omm_format: 1

title: Er

sources:
  - diagram/er/

uses:
  - scanner-and-escape
  - shared-code
  - token-and-keyword

written:
  description by outline:
    - yxqdumyk
  sources by outline:
    - dezoivkv
  title by outline:
    - lkyovyms
  uses by outline:
    - jizgjbsb
    - xixxyajk
    - auqtvhpu
