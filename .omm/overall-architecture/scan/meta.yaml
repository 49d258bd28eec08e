omm_format: 2

language: English

written_from:
  - "scan/answer/apply.go#Apply a63662a4"
  - "scan/plan.go#session.replay 95e418ff"

loose:
  - "agent-loop -> other-code"
  - "agent-loop -> regroup"
  - "agent-loop -> session"
  - "other-code -> agent-loop"
  - "other-code -> session"
  - "regroup -> other-code"
  - "regroup -> session"
  - "session -> agent-loop"
  - "session -> other-code"

supported:
  - "agent-loop -> agent-client"
  - "session -> map-store"

links:
  agent-client: overall-architecture/agent-client
  map-store: overall-architecture/map-store

written:
  description by agent:
    - xpmneaxp
  diagram by agent:
    - ifidpjkq
    - asqstxgo
    - vcdqntmb
    - ywqqthyd
    - lfoterks
    - udztjejw
    - pdvcsutm
    - nyrqjlte
    - mmqqjbvs
    - iiidobqa
    - adfeoero
    - frnzpmjk
    - havjafql
    - kubsatug
    - kqdkunug
    - drogqrku
    - coqdifnp
    - tafjridu
    - inxpqsxe
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - aximyfmt
    - lbhrhkdr
