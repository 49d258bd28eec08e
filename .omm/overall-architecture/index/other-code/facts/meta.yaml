omm_format: 1

title: Facts

sources:
  - internal/facts/

written:
  description by outline:
    - ropletxp
  sources by outline:
    - tbtxmqak
  title by outline:
    - ifjjgtnn
  uses by outline:
    - adfeoero
