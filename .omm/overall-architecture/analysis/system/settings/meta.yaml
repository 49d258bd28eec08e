omm_format: 1

title: Settings

sources:
  - internal/system/settings/

uses:
  - program

written:
  description by outline:
    - ypenwrjy
  sources by outline:
    - zgiahwry
  title by outline:
    - sfzbqrdj
  uses by outline:
    - yytnuqnb
