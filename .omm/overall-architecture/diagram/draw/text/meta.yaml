omm_format: 1

title: Text

sources:
  - diagram/draw/text.go

written:
  sources by outline:
    - pdanoxpu
  title by outline:
    - hsrakpbq
  uses by outline:
    - adfeoero
