omm_format: 1

title: Program

sources:
  - internal/system/program/

written:
  description by outline:
    - tehfzctn
  sources by outline:
    - xdnxpfom
  title by outline:
    - yhyhtiml
  uses by outline:
    - adfeoero
