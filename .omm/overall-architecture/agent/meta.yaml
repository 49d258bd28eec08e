omm_format: 1

title: Agent client

open_first: internal/agent/client.go

sources:
  - internal/agent/
  - internal/agent/client.go

written_from:
  - "internal/agent/ask.go#Client.Ask 145686b5"
  - "internal/agent/claude.go#sendClaude c0eecb29"

uses:
  - helpers

loose:
  - "api-and-form -> ask-and-tokens"
  - "api-and-form -> backend-and-check"
  - "api-and-form -> process-and-group"
  - "api-and-form -> shared-code"
  - "ask-and-tokens -> api-and-form"
  - "ask-and-tokens -> backend-and-check"
  - "ask-and-tokens -> shared-code"
  - "backend-and-check -> api-and-form"
  - "backend-and-check -> codex"
  - "backend-and-check -> process-and-group"
  - "backend-and-check -> shared-code"
  - "codex -> api-and-form"
  - "codex -> backend-and-check"
  - "codex -> process-and-group"
  - "codex -> shared-code"
  - "process-and-group -> backend-and-check"
  - "process-and-group -> shared-code"
  - "scan-loop -> shared-code"
  - "shared-code -> api-and-form"
  - "shared-code -> ask-and-tokens"
  - "shared-code -> backend-and-check"
  - "shared-code -> process-and-group"

supported:
  - "scan-loop -> shared-code"

links:
  scan-loop: overall-architecture/scan-loop

written:
  description by agent:
    - cxiyskgz
  diagram by outline:
    - ifidpjkq
    - ipefdibc
    - iuxsazhj
    - iriwfqmw
    - gpxkcwpy
    - jhmjrpte
    - wzxwppsk
    - uepukdxl
    - adfeoero
    - mteaowpv
    - kysanidh
    - xmoclqkg
    - fjhytsrf
    - ohudbnaw
    - eftcnxgx
    - jmdosblq
    - jdurfrnm
    - fynbgqjj
    - ypalrxts
    - uprmozzd
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - wcgseqps
  sources by outline:
    - lidvudzb
    - borjfgww
  title by outline:
    - zepkkjmv
  uses by outline:
    - lnbybeqj
