omm_format: 1

title: All

sources:
  - internal/lang/all/

uses:
  - golang
  - unparsed

written:
  description by outline:
    - qzfjscfb
  sources by outline:
    - zymonakb
  title by outline:
    - hvkdmkpk
  uses by outline:
    - zbjyoskb
    - vnbeijzm
