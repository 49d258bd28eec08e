omm_format: 2

written:
  description by agent:
    - strfwagz
