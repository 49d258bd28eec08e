omm_format: 1

title: Paths

sources:
  - internal/paths/

written:
  description by outline:
    - ndmujxlo
  sources by outline:
    - mrapglxh
  title by outline:
    - rhwxoodv
  uses by outline:
    - adfeoero
