omm_format: 1

title: Pages

sources:
  - internal/pages/

uses:
  - query

written:
  description by outline:
    - fztbirqj
  sources by outline:
    - pwjeoead
  title by outline:
    - qbfskbsr
  uses by outline:
    - bglrtqff
