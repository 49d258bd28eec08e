omm_format: 1

title: Set

sources:
  - internal/set/

written:
  description by outline:
    - kjuaphqz
  sources by outline:
    - dkzobgcc
  title by outline:
    - zmbmnjov
  uses by outline:
    - adfeoero
