omm_format: 1

title: File and further

sources:
  - validate/file.go
  - validate/further.go
  - validate/rule_broken_file.go

uses:
  - fix-and-markdown
  - shared-code
  - validate

written:
  description by outline:
    - psqjfkmz
  sources by outline:
    - xoqefkkz
    - xjdqxlgj
    - vwbdrlqp
  title by outline:
    - bfcktvyy
  uses by outline:
    - xsjbvyke
    - xixxyajk
    - wxnljqeg
