omm_format: 1

title: Shared code

sources:
  - diagram/*

uses:
  - builder-and-label
  - parse-and-statement
  - prepare-and-yaml

written:
  sources by outline:
    - oipewqmf
  title by outline:
    - bxzjldhp
  uses by outline:
    - cxtwwicu
    - amwlxpkk
    - angutdpl
