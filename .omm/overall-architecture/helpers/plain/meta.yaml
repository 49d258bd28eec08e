omm_format: 1

title: Plain

sources:
  - internal/plain/

written:
  description by outline:
    - wmptqikr
  sources by outline:
    - dnbynsww
  title by outline:
    - jliumfle
  uses by outline:
    - adfeoero
