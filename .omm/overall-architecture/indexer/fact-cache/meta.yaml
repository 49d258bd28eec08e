omm_format: 2

facts: "456700b49c648baa"

written:
  description by agent:
    - rdryndmp
