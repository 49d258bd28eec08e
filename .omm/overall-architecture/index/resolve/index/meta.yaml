omm_format: 1

title: Index

sources:
  - internal/index/

uses:
  - lang

written:
  description by outline:
    - rcfenxgy
  sources by outline:
    - jswdegfq
  title by outline:
    - cpvkqlii
  uses by outline:
    - igmtwoza
