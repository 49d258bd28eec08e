omm_format: 2

facts: a0fa2bb6957acc83

written:
  description by agent:
    - bhlirsnw
