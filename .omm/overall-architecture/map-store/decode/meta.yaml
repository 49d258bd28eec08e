omm_format: 1

title: Decode

sources:
  - internal/archmap/baseline.go
  - internal/archmap/decode.go

uses:
  - config-and-yaml
  - element-and-map
  - files-and-folder
  - meta
  - runs
  - shared-code
  - store

written:
  sources by outline:
    - hiulrvwn
    - zjdlhwok
  title by outline:
    - odxlhbau
  uses by outline:
    - tjecktyp
    - lqitywzc
    - sttvtofh
    - cepszthc
    - enqzdwbi
    - xixxyajk
    - qxcanfse
