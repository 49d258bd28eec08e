omm_format: 1

title: Compare and sides

sources:
  - diff/compare.go
  - diff/sides.go

uses:
  - change-and-maps
  - code-and-packages
  - grouping-and-files
  - system-and-exports

written:
  description by outline:
    - zirhejkq
  sources by outline:
    - ljgzngov
    - krrdiezi
  title by outline:
    - cshobfpv
  uses by outline:
    - mfsygqlo
    - rhaxmpwu
    - auhztdzi
    - eghjziep
