omm_format: 1

title: Atomicfile

sources:
  - internal/atomicfile/

written:
  description by outline:
    - kibgzing
  sources by outline:
    - lzdpwtji
  title by outline:
    - cbfqkank
  uses by outline:
    - adfeoero
