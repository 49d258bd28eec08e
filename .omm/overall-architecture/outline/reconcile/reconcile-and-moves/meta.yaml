omm_format: 1

title: Reconcile and moves

sources:
  - scan/reconcile/moves.go
  - scan/reconcile/reconcile.go
  - scan/reconcile/symbols.go

uses:
  - arrows-and-draw
  - partition-and-additions
  - shared-code

written:
  sources by outline:
    - lgjxvrpb
    - gyqksjth
    - ozqjrasj
  title by outline:
    - cidfadng
  uses by outline:
    - arnpegax
    - mvxkfyki
    - xixxyajk
