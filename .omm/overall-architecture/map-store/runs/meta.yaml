omm_format: 1

title: Runs

sources:
  - internal/archmap/journal.go
  - internal/archmap/lock.go
  - internal/archmap/record.go
  - internal/archmap/runs.go
  - internal/archmap/runs_folder.go
  - internal/archmap/runs_scrub.go

uses:
  - commit-and-swap
  - config-and-yaml
  - decode
  - edits-and-additions
  - element-and-map
  - files-and-folder
  - late-saves-and-plan
  - meta
  - shared-code
  - store

written:
  sources by outline:
    - cscqvhlb
    - oqnetoeo
    - tvalcwby
    - peugzjsi
    - npeorwlp
    - naagltte
  title by outline:
    - ygymavnp
  uses by outline:
    - qamdhheh
    - tjecktyp
    - kallqatx
    - jebbfcri
    - lqitywzc
    - sttvtofh
    - uhuquust
    - cepszthc
    - xixxyajk
    - qxcanfse
