omm_format: 1

title: Query

sources:
  - internal/query/

loose:
  - "impact-and-facts -> subject-and-files"
  - "impact-and-facts -> why-and-not-seen"
  - "pages -> search-and-tour"
  - "why-and-not-seen -> subject-and-files"

supported:
  - "pages -> search-and-tour"

links:
  pages: overall-architecture/queries/pages

written:
  description by outline:
    - sbsqkbzt
  diagram by outline:
    - ifidpjkq
    - abvunfje
    - pofdboth
    - hephling
    - uqcjzisa
    - xkxcdzdr
    - adfeoero
    - awmdyyzi
    - zbycpaoi
    - zigpazpz
    - kgrtrwbv
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - muotgsxj
  sources by outline:
    - egzuoacd
  title by outline:
    - krtuylrl
  uses by outline:
    - adfeoero
