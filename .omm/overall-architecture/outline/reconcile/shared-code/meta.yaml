omm_format: 1

title: Shared code

sources:
  - scan/reconcile/

uses:
  - arrows-and-draw
  - partition-and-additions
  - reconcile-and-moves

written:
  sources by outline:
    - oowauhat
  title by outline:
    - bxzjldhp
  uses by outline:
    - arnpegax
    - mvxkfyki
    - scwyyslg
