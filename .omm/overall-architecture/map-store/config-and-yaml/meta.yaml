omm_format: 1

title: Config and YAML

sources:
  - internal/archmap/config.go
  - internal/archmap/config_keys.go
  - internal/archmap/yaml.go
  - internal/archmap/yaml_quick.go

uses:
  - decode
  - files-and-folder
  - meta
  - runs
  - shared-code
  - store

written:
  sources by outline:
    - iwxqktpv
    - fecrqujg
    - ieodvofv
    - nbylhtyh
  title by outline:
    - rizcbpwy
  uses by outline:
    - kallqatx
    - sttvtofh
    - cepszthc
    - enqzdwbi
    - xixxyajk
    - qxcanfse
