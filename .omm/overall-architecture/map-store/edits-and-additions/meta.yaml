omm_format: 1

title: Edits and additions

sources:
  - internal/archmap/additions.go
  - internal/archmap/edits.go
  - internal/archmap/hand_edits.go
  - internal/archmap/refs.go

uses:
  - decode
  - element-and-map
  - encode-and-readme
  - files-and-folder
  - late-saves-and-plan
  - meta
  - runs
  - shared-code

written:
  sources by outline:
    - bslnoaks
    - obexhgdz
    - uihtbcjj
    - cudtyazh
  title by outline:
    - rzhgnucx
  uses by outline:
    - kallqatx
    - lqitywzc
    - abqvxqtm
    - sttvtofh
    - uhuquust
    - cepszthc
    - enqzdwbi
    - xixxyajk
