omm_format: 1

title: Grouping and files

sources:
  - diff/files.go
  - diff/grouping.go
  - diff/parts.go

uses:
  - change-and-maps
  - code-and-packages
  - compare-and-sides
  - picture-and-diagrams

written:
  description by outline:
    - jkqkvkod
  sources by outline:
    - tivwoagy
    - iwmwwlft
    - cfgczfje
  title by outline:
    - hsflogag
  uses by outline:
    - mfsygqlo
    - rhaxmpwu
    - kujodfyw
    - mhvqxzun
