omm_format: 1

title: List files

open_first: internal/repo/source.go

sources:
  - internal/repo/

code_symbols:
  - "internal/repo/source.go#Source.List"

written_from:
  - "internal/repo/source.go#Source.List 8548c291"
  - "internal/repo/walk.go#walker.list 116c5e74"

loose:
  - "checkout-and-remote -> database"
  - "checkout-and-remote -> source-and-revision"
  - "checkout-and-remote -> walk-and-ignore"
  - "database -> checkout-and-remote"
  - "database -> source-and-revision"
  - "source-and-revision -> database"
  - "tracked-and-stamp -> checkout-and-remote"
  - "tracked-and-stamp -> database"
  - "tracked-and-stamp -> source-and-revision"
  - "walk-and-ignore -> checkout-and-remote"
  - "walk-and-ignore -> source-and-revision"
  - "walk-and-ignore -> tracked-and-stamp"

written:
  description by agent:
    - oryzmajj
  diagram by outline:
    - ifidpjkq
    - gjhqaecu
    - wxppzrbp
    - manakibp
    - azfqpmcb
    - yixhsyfh
    - adfeoero
    - ewnsurtw
    - sjjskvzg
    - wyggbyaf
    - ksqikdkw
    - lpjszjws
    - werasbyd
    - estisspc
    - wqiipbco
  sources by outline:
    - nnjtkqkh
  title by outline:
    - ziblpjlb
  uses by outline:
    - adfeoero
