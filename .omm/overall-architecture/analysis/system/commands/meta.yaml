omm_format: 1

title: Commands

sources:
  - internal/system/commands/

uses:
  - program

written:
  description by outline:
    - vaocofsk
  sources by outline:
    - qzrjxqag
  title by outline:
    - aojnqidq
  uses by outline:
    - yytnuqnb
