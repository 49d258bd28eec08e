omm_format: 1

title: Words

sources:
  - internal/words/

written:
  description by outline:
    - cchaxjvc
  sources by outline:
    - btdagwak
  title by outline:
    - zzenayzj
  uses by outline:
    - adfeoero
