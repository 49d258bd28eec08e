omm_format: 1

title: System and exports

sources:
  - diff/

uses:
  - change-and-maps
  - compare-and-sides
  - report-and-markdown

written:
  sources by outline:
    - fruaddly
  title by outline:
    - rqdxwbtb
  uses by outline:
    - mfsygqlo
    - kujodfyw
    - emlgosrq
