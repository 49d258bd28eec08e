omm_format: 1

title: Validate

sources:
  - validate/rule_graph_declaration.go
  - validate/rule_not_checked.go
  - validate/rule_undrawable.go
  - validate/validate.go

uses:
  - file-and-further
  - fix-and-markdown
  - shared-code
  - the-classdef-and-syntax

written:
  sources by outline:
    - jkwufobp
    - zkpvlkpj
    - samsznij
    - yzowvshu
  title by outline:
    - axcbetsj
  uses by outline:
    - avhidjcs
    - xsjbvyke
    - xixxyajk
    - daecpxdx
