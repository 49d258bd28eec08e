omm_format: 1

title: Golang

sources:
  - internal/lang/golang/

written:
  description by outline:
    - ffubtpph
  sources by outline:
    - kfixingd
  title by outline:
    - dfykazcz
  uses by outline:
    - adfeoero
