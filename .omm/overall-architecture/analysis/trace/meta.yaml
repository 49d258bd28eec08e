omm_format: 1

title: Trace

sources:
  - internal/trace/

uses:
  - system
  - the-graph

written:
  description by outline:
    - xeaeiytm
  sources by outline:
    - lzldchzj
  title by outline:
    - zlvsonsd
  uses by outline:
    - cfrhblcn
    - ozqqzuio
