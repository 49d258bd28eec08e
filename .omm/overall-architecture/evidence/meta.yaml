omm_format: 1

title: Evidence

open_first: internal/evidence/view.go

sources:
  - internal/evidence/
  - internal/evidence/view.go

written_from:
  - "internal/evidence/edges.go#View.Edges 0fa2c9c0"
  - "internal/evidence/view.go#View 22cf4475"

uses:
  - analysis
  - diagram
  - helpers
  - index
  - map-store

loose:
  - "edges-and-quotes -> labels-and-nodes"
  - "edges-and-quotes -> owners"
  - "edges-and-quotes -> view-and-dependencies"
  - "edges-and-quotes -> vocabulary-and-names"
  - "labels-and-nodes -> owners"
  - "labels-and-nodes -> sources-and-compress"
  - "labels-and-nodes -> view-and-dependencies"
  - "owners -> labels-and-nodes"
  - "owners -> sources-and-compress"
  - "owners -> view-and-dependencies"
  - "review -> edges-and-quotes"
  - "review -> view-and-dependencies"
  - "sources-and-compress -> owners"
  - "sources-and-compress -> view-and-dependencies"
  - "view-and-dependencies -> edges-and-quotes"
  - "view-and-dependencies -> labels-and-nodes"
  - "view-and-dependencies -> owners"
  - "view-and-dependencies -> sources-and-compress"
  - "view-and-dependencies -> vocabulary-and-names"
  - "vocabulary-and-names -> owners"
  - "vocabulary-and-names -> view-and-dependencies"

supported:
  - "review -> edges-and-quotes"
  - "review -> view-and-dependencies"
  - "view-and-dependencies -> index"
  - "vocabulary-and-names -> index"

links:
  index: overall-architecture/index
  review: overall-architecture/review

written:
  description by agent:
    - pojlzgdq
  diagram by outline:
    - ifidpjkq
    - vtalejvr
    - aowlloto
    - fnqfwybz
    - cezeeefk
    - bbfwvtxf
    - jdjzcgto
    - wncjrgfx
    - jkrmlzsv
    - adfeoero
    - yerjuklb
    - khqtydsz
    - kuhvzojf
    - qeexxdbj
    - nxrdaiwf
    - inhijnap
    - dygmqtnp
    - rtfpzacx
    - onfdfmwf
    - ragqiudo
    - pnvkonzm
    - zswjnhvs
    - ooeyrztl
    - qqlfgats
    - mympmkih
    - zovjjxqr
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - eawhnxxd
    - tbqhbmpq
  sources by outline:
    - plmihnnc
    - esunnjzh
  title by outline:
    - iyjeyzgx
  uses by outline:
    - ivackcfe
    - faxjvziv
    - lnbybeqj
    - melhxtyb
    - qovizmit
