omm_format: 1

title: Kotlin

sources:
  - internal/lang/jvm/

uses:
  - reader
  - resolver-and-derived
  - text

written:
  sources by outline:
    - heuizogq
  title by outline:
    - ccqscuhg
  uses by outline:
    - zjrbmxpe
    - orcefvnj
    - pnegfnxw
