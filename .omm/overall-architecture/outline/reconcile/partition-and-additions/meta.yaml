omm_format: 1

title: Partition and additions

sources:
  - scan/reconcile/additions.go
  - scan/reconcile/partition.go

uses:
  - reconcile-and-moves
  - shared-code

written:
  sources by outline:
    - onwtjiri
    - anewxlzl
  title by outline:
    - qwxcmrhg
  uses by outline:
    - scwyyslg
    - xixxyajk
