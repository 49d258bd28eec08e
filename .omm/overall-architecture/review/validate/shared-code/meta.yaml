omm_format: 1

title: Shared code

sources:
  - validate/finding.go
  - validate/rule_edge_label.go
  - validate/rule_misleading.go
  - validate/rule_size_limit.go

uses:
  - validate

written:
  description by outline:
    - wktpfcpo
  sources by outline:
    - ptevaamw
    - bozymvyu
    - pbtoeeyb
    - lhtywovf
  title by outline:
    - bxzjldhp
  uses by outline:
    - wxnljqeg
