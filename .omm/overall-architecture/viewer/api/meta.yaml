omm_format: 1

title: API

sources:
  - viewer/api.go

uses:
  - compare-and-marks
  - facts-and-eslint-config
  - page
  - server-and-live
  - views-and-export

written:
  description by outline:
    - fwwtjswp
  sources by outline:
    - teywlwpx
  title by outline:
    - cmqplznn
  uses by outline:
    - sgpkxorr
    - sdguubsv
    - ckzdyuas
    - mwdvdflt
    - ktrgchej
