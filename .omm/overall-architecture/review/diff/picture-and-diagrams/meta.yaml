omm_format: 1

title: Picture and diagrams

sources:
  - diff/diagrams.go
  - diff/picture.go

uses:
  - change-and-maps
  - code-and-packages
  - compare-and-sides
  - grouping-and-files

written:
  sources by outline:
    - ixojnrsj
    - hewzgiwc
  title by outline:
    - oumryvqn
  uses by outline:
    - mfsygqlo
    - rhaxmpwu
    - kujodfyw
    - auhztdzi
