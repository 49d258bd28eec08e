omm_format: 1

title: Code index

language: English

open_first: internal/index/build.go

sources:
  - internal/facts/
  - internal/index/
  - internal/lang/
  - internal/link/
  - internal/repo/

code_symbols:
  - "internal/index/build.go#Build"

written_from:
  - "internal/index/build.go#Build 28328f27"
  - "internal/lang/ruby/expressions.go#reader.expr 6ec50b95"

uses:
  - helpers

loose:
  - "other-code -> bind"
  - "other-code -> parse"
  - "resolve -> parse"

citations:
  - {from: list, to: parse, file: internal/index/build.go, name: job, in: Build, kind: order}
  - {from: parse, to: resolve, file: internal/index/parse.go, name: Finish, in: parseAll, kind: call}
  - {from: resolve, to: bind, file: internal/index/build.go, name: Index, in: Build, kind: call}

written:
  citations by outline:
    - wmsvzkoc
    - bbnedwvb
    - trakfreo
  description by agent:
    - esmckfjq
    - adfeoero
    - vyoczvdh
  diagram by agent:
    - ifidpjkq
    - uayxitfr
    - fqfaiggv
    - ifggcdxi
    - hctuiudg
    - adfeoero
    - xnnkmppy
    - rssyripp
    - iswtghzr
  sources by outline:
    - tbtxmqak
    - jswdegfq
    - nnkggpxt
    - odzwneij
    - nnjtkqkh
  title by outline:
    - yrkuyfbq
  uses by outline:
    - lnbybeqj
