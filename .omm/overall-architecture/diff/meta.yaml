omm_format: 2

language: English

written_from:
  - "diff/compare.go#Compare 04d1fc38"
  - "diff/compare.go#Result.compareCode eca65386"

loose:
  - "behaviour -> changes"
  - "behaviour -> comparison"
  - "comparison -> behaviour"
  - "comparison -> changes"
  - "comparison -> sides"
  - "sides -> comparison"

supported:
  - "comparison -> evidence"

links:
  evidence: overall-architecture/evidence

citations:
  - {from: behaviour, to: changes, file: diff/system.go, name: Effect, in: Result.compareBehaviour, kind: call}
  - {from: comparison, to: behaviour, file: diff/api.go, name: key, in: apiChanges, kind: call}

written:
  citations by outline:
    - wctacqtw
    - jrzpslgi
  description by agent:
    - uxnlynta
  diagram by agent:
    - ifidpjkq
    - sepetxma
    - iopfrbyd
    - ibccmalh
    - iigdmxtb
    - tqqgvcdb
    - adfeoero
    - qthnniba
    - pjbnqwmu
    - opkisxka
    - ugsuefid
    - txalwsfm
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - dkipltig
