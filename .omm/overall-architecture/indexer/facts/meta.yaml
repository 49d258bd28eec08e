omm_format: 2

facts: d8f932316d7b9809

written:
  description by agent:
    - bhlirsnw
