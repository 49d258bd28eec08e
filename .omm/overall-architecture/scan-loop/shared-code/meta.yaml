omm_format: 1

title: Shared code

sources:
  - scan/memo.go
  - scan/options.go
  - scan/plan.go
  - scan/receipt.go

uses:
  - scan-core
  - sizes-and-converse

written:
  sources by outline:
    - ulqfdzwb
    - sxjhbmcs
    - wccenmyd
    - xtikaazo
  title by outline:
    - bxzjldhp
  uses by outline:
    - cccjpufs
    - umusxxtn
