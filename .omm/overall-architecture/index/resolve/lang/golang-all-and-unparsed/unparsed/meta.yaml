omm_format: 1

title: Unparsed

sources:
  - internal/lang/unparsed/

written:
  description by outline:
    - arsimlff
  sources by outline:
    - nqyhcmib
  title by outline:
    - jzzjxxlf
  uses by outline:
    - adfeoero
