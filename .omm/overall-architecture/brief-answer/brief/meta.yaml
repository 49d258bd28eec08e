omm_format: 1

title: Brief

sources:
  - scan/brief/

uses:
  - answer

written:
  description by outline:
    - tjmsdxfe
  sources by outline:
    - suzbinhh
  title by outline:
    - yvoxcrtt
  uses by outline:
    - iletqmzs
