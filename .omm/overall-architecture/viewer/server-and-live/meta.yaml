omm_format: 1

title: Server and live

sources:
  - viewer/*

uses:
  - api
  - compare-and-marks
  - facts-and-eslint-config
  - figure-and-markdown
  - page
  - views-and-export

written:
  description by outline:
    - iklbyhff
  sources by outline:
    - suekjdut
  title by outline:
    - ifynitzj
  uses by outline:
    - gcgjlrhi
    - sgpkxorr
    - sdguubsv
    - etnzxmhc
    - ckzdyuas
    - ktrgchej
