omm_format: 1

title: Page

sources:
  - viewer/page.go
  - viewer/page/

uses:
  - facts-and-eslint-config
  - figure-and-markdown
  - views-and-export

loose:
  - "page-page-go -> figure-and-markdown"
  - "server-and-live -> page-page-go"

supported:
  - "page-page-go -> figure-and-markdown"
  - "server-and-live -> page-page-go"

links:
  figure-and-markdown: overall-architecture/viewer/figure-and-markdown
  server-and-live: overall-architecture/viewer/server-and-live

written:
  description by outline:
    - cdllwzsy
  diagram by outline:
    - ifidpjkq
    - rwwwfvyk
    - elurhytr
    - tihuxkst
    - olawlzpy
    - adfeoero
    - psiahldb
    - qntqcvhw
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - cxjzlrmv
    - vrddrjfk
  sources by outline:
    - mnhyivif
    - eskzopjm
  title by outline:
    - prbouvfd
  uses by outline:
    - sdguubsv
    - etnzxmhc
    - ktrgchej
