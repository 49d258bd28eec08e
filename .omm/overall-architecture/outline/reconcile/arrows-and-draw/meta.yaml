omm_format: 1

title: Arrows and draw

sources:
  - scan/reconcile/arrows.go
  - scan/reconcile/draw.go
  - scan/reconcile/label.go

uses:
  - partition-and-additions
  - reconcile-and-moves
  - shared-code

written:
  sources by outline:
    - pwqvcazy
    - nbklrtsb
    - kagvxtnw
  title by outline:
    - potpljta
  uses by outline:
    - mvxkfyki
    - scwyyslg
    - xixxyajk
