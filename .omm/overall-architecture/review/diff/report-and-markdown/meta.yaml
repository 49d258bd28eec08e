omm_format: 1

title: Report and markdown

sources:
  - diff/markdown.go
  - diff/report.go
  - diff/summary.go

uses:
  - change-and-maps
  - code-and-packages
  - compare-and-sides
  - picture-and-diagrams
  - system-and-exports

written:
  sources by outline:
    - hfnsgbzp
    - vorivgus
    - vbdcvpjd
  title by outline:
    - flyhftlq
  uses by outline:
    - mfsygqlo
    - rhaxmpwu
    - kujodfyw
    - mhvqxzun
    - eghjziep
