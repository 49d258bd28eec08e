omm_format: 1

title: C

sources:
  - internal/lang/c/

uses:
  - lang-core
  - shared-code

loose:
  - "declarations-and-statements -> expressions-and-locals"
  - "declarations-and-statements -> macros-and-respell"
  - "declarations-and-statements -> parse-and-pieces"
  - "declarations-and-statements -> shared-code"
  - "expressions-and-locals -> declarations-and-statements"
  - "expressions-and-locals -> macros-and-respell"
  - "expressions-and-locals -> parse-and-pieces"
  - "expressions-and-locals -> shared-code"
  - "golang-all-and-unparsed -> shared-code"
  - "macros-and-respell -> declarations-and-statements"
  - "macros-and-respell -> expressions-and-locals"
  - "macros-and-respell -> parse-and-pieces"
  - "macros-and-respell -> shared-code"
  - "parse-and-pieces -> declarations-and-statements"
  - "parse-and-pieces -> macros-and-respell"
  - "parse-and-pieces -> shared-code"
  - "resolver-and-manifests -> macros-and-respell"
  - "resolver-and-manifests -> shared-code"
  - "shared-code -> declarations-and-statements"
  - "shared-code -> expressions-and-locals"
  - "shared-code -> macros-and-respell"
  - "shared-code -> parse-and-pieces"
  - "shared-code -> resolver-and-manifests"

supported:
  - "golang-all-and-unparsed -> shared-code"

links:
  golang-all-and-unparsed: overall-architecture/index/resolve/lang/golang-all-and-unparsed

written:
  description by outline:
    - rxwpecwb
  diagram by outline:
    - ifidpjkq
    - ejhdgrcb
    - yrtofypx
    - criyodlc
    - tirhakhb
    - yccysajz
    - qsdzdwwh
    - uxiquzbe
    - adfeoero
    - cwyyublf
    - dxrxfvjy
    - ixqcmpij
    - mabehxzq
    - ktobvqcm
    - lfmifpnw
    - njarqwse
    - mwdevkdd
    - fxhrkbie
    - vrphcfhj
    - gchlscxy
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - louxavir
  sources by outline:
    - jdyxdqom
  title by outline:
    - qcnhfooa
  uses by outline:
    - jrtaguqj
    - xixxyajk
