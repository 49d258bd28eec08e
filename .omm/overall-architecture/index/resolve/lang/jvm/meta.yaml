omm_format: 1

title: Jvm

sources:
  - internal/lang/jvm/

uses:
  - lang-core
  - shared-code

loose:
  - "golang-all-and-unparsed -> jvm-and-java"
  - "imports-and-manifests -> reader"
  - "imports-and-manifests -> resolver-and-derived"
  - "jvm-and-java -> imports-and-manifests"
  - "jvm-and-java -> kotlin"
  - "jvm-and-java -> reader"
  - "jvm-and-java -> scala"
  - "jvm-and-java -> text"
  - "kotlin -> reader"
  - "kotlin -> resolver-and-derived"
  - "kotlin -> text"
  - "reader -> kotlin"
  - "reader -> text"
  - "resolver-and-derived -> imports-and-manifests"
  - "resolver-and-derived -> reader"
  - "scala -> kotlin"
  - "scala -> reader"
  - "scala -> text"
  - "text -> reader"

supported:
  - "golang-all-and-unparsed -> jvm-and-java"
  - "kotlin -> lang-core"
  - "scala -> lang-core"

links:
  golang-all-and-unparsed: overall-architecture/index/resolve/lang/golang-all-and-unparsed
  lang-core: overall-architecture/index/resolve/lang/lang-core

written:
  description by outline:
    - dsihkvuh
  diagram by outline:
    - ifidpjkq
    - nuowgvba
    - odxcabzu
    - hbxqvhde
    - fvdlafrc
    - mtymnkmt
    - tcphoodh
    - bjbzemto
    - uxiquzbe
    - bbztmzjf
    - adfeoero
    - nqhayppj
    - vyoboqjd
    - skwfjixv
    - vrdmwvon
    - gwslnqao
    - zmvzidnt
    - ijlmwyso
    - ttlblgni
    - wpnkmsjm
    - wmrupcre
    - cazfwdma
    - wdctjlmt
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - louxavir
    - shuhsteh
  sources by outline:
    - heuizogq
  title by outline:
    - xtnmihlm
  uses by outline:
    - jrtaguqj
    - xixxyajk
