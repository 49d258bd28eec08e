omm_format: 1

title: Manifest

sources:
  - internal/lang/manifest/

written:
  description by outline:
    - nlmtyzia
  sources by outline:
    - ekoagbye
  title by outline:
    - ysynpunh
  uses by outline:
    - adfeoero
