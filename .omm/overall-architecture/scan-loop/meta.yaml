omm_format: 1

title: Scan loop

open_first: scan/scan.go

sources:
  - scan/

code_symbols:
  - "scan/scan.go#Run"

written_from:
  - "scan/byhand.go#Apply 69816941"
  - "scan/scan.go#Run 29783d8d"

uses:
  - agent
  - brief-answer
  - evidence
  - helpers
  - index
  - map-store
  - outline
  - queries
  - setup

loose:
  - "cli -> scan-core"
  - "cli -> shared-code"
  - "consult-and-build -> scan-core"
  - "consult-and-build -> shared-code"
  - "consult-and-build -> sizes-and-converse"
  - "scan-core -> consult-and-build"
  - "scan-core -> shared-code"
  - "shared-code -> scan-core"
  - "shared-code -> sizes-and-converse"
  - "sizes-and-converse -> consult-and-build"
  - "sizes-and-converse -> scan-core"
  - "sizes-and-converse -> shared-code"

supported:
  - "cli -> scan-core"
  - "cli -> shared-code"
  - "scan-core -> map-store"
  - "shared-code -> map-store"

links:
  cli: overall-architecture/cli
  map-store: overall-architecture/map-store

written:
  description by agent:
    - yqrdhhwh
  diagram by outline:
    - ifidpjkq
    - anhdeyza
    - vasbyyxn
    - zsvxjzvp
    - mcfginpd
    - xacwnell
    - aolayupf
    - adfeoero
    - fqgdowvf
    - fnbdujet
    - nyvypcvt
    - voxcizbs
    - vafgivta
    - pwhaxjea
    - qmsxqhgv
    - uiqciojw
    - dreyoprd
    - okjeisey
    - hcwtcglf
    - kefxozpm
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - kzqyoxbi
    - lbhrhkdr
  sources by outline:
    - onyvbyjq
  title by outline:
    - fotyjkxb
  uses by outline:
    - nsbcdcey
    - httykoji
    - mydwpitn
    - lnbybeqj
    - melhxtyb
    - qovizmit
    - xghvxvim
    - noidislp
    - faewseau
