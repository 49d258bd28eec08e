omm_format: 2

facts: d74dcc0011464a2b

written:
  description by agent:
    - bhlirsnw
