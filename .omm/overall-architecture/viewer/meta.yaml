omm_format: 1

title: Viewer

open_first: viewer/server.go

sources:
  - viewer/
  - viewer/server.go

written_from:
  - "viewer/html.go#HTML 27784573"
  - "viewer/marks.go#comparison.page af126d39"

uses:
  - analysis
  - diagram
  - evidence
  - helpers
  - index
  - map-store
  - queries
  - review

loose:
  - "api -> compare-and-marks"
  - "api -> facts-and-eslint-config"
  - "api -> page"
  - "api -> server-and-live"
  - "api -> views-and-export"
  - "cli -> server-and-live"
  - "compare-and-marks -> api"
  - "compare-and-marks -> facts-and-eslint-config"
  - "compare-and-marks -> figure-and-markdown"
  - "compare-and-marks -> page"
  - "compare-and-marks -> server-and-live"
  - "facts-and-eslint-config -> page"
  - "figure-and-markdown -> page"
  - "figure-and-markdown -> views-and-export"
  - "page -> facts-and-eslint-config"
  - "page -> figure-and-markdown"
  - "page -> views-and-export"
  - "server-and-live -> api"
  - "server-and-live -> compare-and-marks"
  - "server-and-live -> facts-and-eslint-config"
  - "server-and-live -> figure-and-markdown"
  - "server-and-live -> page"
  - "server-and-live -> views-and-export"
  - "views-and-export -> facts-and-eslint-config"
  - "views-and-export -> figure-and-markdown"
  - "views-and-export -> page"

supported:
  - "cli -> server-and-live"
  - "page -> evidence"
  - "views-and-export -> evidence"

links:
  cli: overall-architecture/cli
  evidence: overall-architecture/evidence

written:
  description by agent:
    - jkuoczso
  diagram by outline:
    - ifidpjkq
    - wziiqxmy
    - olawlzpy
    - nrydggqq
    - khsiymqe
    - tihuxkst
    - npvgfhlw
    - yptpybmm
    - xacwnell
    - tqqgvcdb
    - adfeoero
    - idgldgyi
    - prpymqdp
    - auviyysj
    - oigbjrin
    - nxtkmgpg
    - xfnjwdbu
    - glfwhenh
    - gpghnyzz
    - xvuozqbl
    - tebmrfpm
    - jynobvst
    - cakrjvha
    - oycikdav
    - ipsdwufo
    - shkkkmds
    - hzlhhmji
    - jycilcpy
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - kzqyoxbi
    - dkipltig
  sources by outline:
    - qyudgtod
    - ylcyropk
  title by outline:
    - dcibupyu
  uses by outline:
    - ivackcfe
    - faxjvziv
    - mydwpitn
    - lnbybeqj
    - melhxtyb
    - qovizmit
    - noidislp
    - hdsuxobh
