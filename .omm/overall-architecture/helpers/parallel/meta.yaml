omm_format: 1

title: Parallel

sources:
  - internal/parallel/

written:
  description by outline:
    - dtguyxpc
  sources by outline:
    - rwrocxgr
  title by outline:
    - zgxagtff
  uses by outline:
    - adfeoero
