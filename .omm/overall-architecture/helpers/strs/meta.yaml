omm_format: 1

title: Strs

sources:
  - internal/strs/

written:
  description by outline:
    - iuqcumyl
  sources by outline:
    - alcfufnb
  title by outline:
    - hopoikzb
  uses by outline:
    - adfeoero
