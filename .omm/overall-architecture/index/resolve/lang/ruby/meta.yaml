omm_format: 1

title: Ruby

sources:
  - internal/lang/ruby/

uses:
  - lang-core
  - shared-code

loose:
  - "calls-and-macros -> declarations-and-statements"
  - "calls-and-macros -> resolver-and-requires"
  - "calls-and-macros -> shared-code"
  - "declarations-and-statements -> calls-and-macros"
  - "declarations-and-statements -> resolver-and-requires"
  - "declarations-and-statements -> shared-code"
  - "golang-all-and-unparsed -> resolver-and-requires"
  - "resolver-and-requires -> calls-and-macros"
  - "resolver-and-requires -> declarations-and-statements"
  - "resolver-and-requires -> shared-code"
  - "shared-code -> calls-and-macros"
  - "shared-code -> declarations-and-statements"
  - "shared-code -> resolver-and-requires"

supported:
  - "golang-all-and-unparsed -> resolver-and-requires"

links:
  golang-all-and-unparsed: overall-architecture/index/resolve/lang/golang-all-and-unparsed

written:
  description by outline:
    - psdqbujd
  diagram by outline:
    - ifidpjkq
    - tdjsidny
    - zbkrcwqp
    - tveqwwev
    - cwrxfgae
    - uxiquzbe
    - adfeoero
    - etggwqjw
    - dqpfwafm
    - ymvznzul
    - pcdsdqdg
    - iguifxzp
    - fhkybxbh
    - yfdzcblh
    - xxvhjoef
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - louxavir
  sources by outline:
    - leayesqa
  title by outline:
    - gjuleztb
  uses by outline:
    - jrtaguqj
    - xixxyajk
