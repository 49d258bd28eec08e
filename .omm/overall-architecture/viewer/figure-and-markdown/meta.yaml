omm_format: 1

title: Figure and markdown

sources:
  - viewer/figure.go
  - viewer/markdown.go

uses:
  - page
  - views-and-export

written:
  description by outline:
    - zrqadikm
  sources by outline:
    - gjoqbmna
    - dtutafjk
  title by outline:
    - powitwju
  uses by outline:
    - ckzdyuas
    - ktrgchej
