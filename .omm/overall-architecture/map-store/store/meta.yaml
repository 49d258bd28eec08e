omm_format: 1

title: Store

sources:
  - internal/archmap/store.go

uses:
  - commit-and-swap
  - config-and-yaml
  - decode
  - element-and-map
  - encode-and-readme
  - files-and-folder
  - late-saves-and-plan
  - runs
  - shared-code

written:
  sources by outline:
    - hdbzwlfp
  title by outline:
    - kujvmfdl
  uses by outline:
    - qamdhheh
    - tjecktyp
    - kallqatx
    - lqitywzc
    - abqvxqtm
    - sttvtofh
    - uhuquust
    - enqzdwbi
    - xixxyajk
