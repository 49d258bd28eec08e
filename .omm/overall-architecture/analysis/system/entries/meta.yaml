omm_format: 1

title: Entries

sources:
  - internal/system/entries/

uses:
  - program

written:
  description by outline:
    - iykmhnlf
  sources by outline:
    - sktjowjp
  title by outline:
    - qvllfrad
  uses by outline:
    - yytnuqnb
