omm_format: 1

title: Text

sources:
  - internal/lang/jvm/text.go

uses:
  - reader

written:
  sources by outline:
    - izbcclml
  title by outline:
    - hsrakpbq
  uses by outline:
    - zjrbmxpe
