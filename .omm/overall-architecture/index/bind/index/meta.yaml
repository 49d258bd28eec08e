omm_format: 1

title: Index

sources:
  - internal/index/

uses:
  - link

written:
  description by outline:
    - uwmyhyfy
  sources by outline:
    - jswdegfq
  title by outline:
    - cpvkqlii
  uses by outline:
    - oxselpfe
