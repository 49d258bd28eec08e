omm_format: 1

title: Lang

sources:
  - internal/lang/python/

uses:
  - lang-core
  - shared-code

loose:
  - "declarations-and-variables -> expressions-and-strings"
  - "declarations-and-variables -> resolver-loading-and-targets"
  - "declarations-and-variables -> shared-code"
  - "expressions-and-strings -> declarations-and-variables"
  - "expressions-and-strings -> shared-code"
  - "golang-all-and-unparsed -> shared-code"
  - "resolver-loading-and-targets -> shared-code"
  - "shared-code -> declarations-and-variables"
  - "shared-code -> expressions-and-strings"
  - "shared-code -> resolver-loading-and-targets"

supported:
  - "golang-all-and-unparsed -> shared-code"

links:
  golang-all-and-unparsed: overall-architecture/index/resolve/lang/golang-all-and-unparsed

written:
  description by outline:
    - zfgzxhud
  diagram by outline:
    - ifidpjkq
    - zeghnjcg
    - otxkkvga
    - vibovhip
    - rotmpsva
    - uxiquzbe
    - adfeoero
    - fnhwjzdp
    - pxwhhwkz
    - uobnoccb
    - tqzxfpmz
    - swsjthya
    - vyzsojdo
    - czzvuvod
    - gchlscxy
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - louxavir
  sources by outline:
    - zbdskhhr
  title by outline:
    - dtenejmm
  uses by outline:
    - jrtaguqj
    - xixxyajk
