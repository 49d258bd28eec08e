omm_format: 1

title: JavaScript

sources:
  - internal/lang/javascript/

uses:
  - lang-core
  - shared-code

loose:
  - "declarations-and-literals -> expressions-and-statements"
  - "declarations-and-literals -> functions-and-prototypes"
  - "declarations-and-literals -> parse-and-imports"
  - "declarations-and-literals -> types-and-hoisting"
  - "expressions-and-statements -> declarations-and-literals"
  - "expressions-and-statements -> functions-and-prototypes"
  - "expressions-and-statements -> parse-and-imports"
  - "expressions-and-statements -> types-and-hoisting"
  - "functions-and-prototypes -> declarations-and-literals"
  - "functions-and-prototypes -> expressions-and-statements"
  - "functions-and-prototypes -> parse-and-imports"
  - "functions-and-prototypes -> types-and-hoisting"
  - "golang-all-and-unparsed -> javascript-and-roles"
  - "javascript-and-roles -> parse-and-imports"
  - "javascript-and-roles -> resolver-and-locate"
  - "parse-and-imports -> declarations-and-literals"
  - "parse-and-imports -> expressions-and-statements"
  - "parse-and-imports -> functions-and-prototypes"
  - "parse-and-imports -> javascript-and-roles"
  - "parse-and-imports -> types-and-hoisting"
  - "resolver-and-locate -> javascript-and-roles"
  - "resolver-and-locate -> parse-and-imports"
  - "types-and-hoisting -> declarations-and-literals"
  - "types-and-hoisting -> expressions-and-statements"
  - "types-and-hoisting -> functions-and-prototypes"
  - "types-and-hoisting -> parse-and-imports"

supported:
  - "golang-all-and-unparsed -> javascript-and-roles"
  - "parse-and-imports -> shared-code"

links:
  golang-all-and-unparsed: overall-architecture/index/resolve/lang/golang-all-and-unparsed
  shared-code: overall-architecture/index/resolve/lang/shared-code

written:
  description by outline:
    - ggpqgcwt
  diagram by outline:
    - ifidpjkq
    - jovkshhx
    - qtlcjcat
    - mposzcfk
    - ymqvkeam
    - voqjrmyc
    - omykpgdj
    - zwqgjjee
    - uxiquzbe
    - rhvohwjy
    - adfeoero
    - nlzacssh
    - pnoqdsru
    - bbokzczq
    - pvkbzeqj
    - icaggjuv
    - rqbhqcrt
    - cvoqsnel
    - vorhzaoe
    - hxdabyqi
    - lfkdryjn
    - shdgqevx
    - jxwhzinn
    - qyafukja
    - ucitftrf
    - pphcozqm
    - kflwoeke
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - louxavir
    - ssktbbnh
  sources by outline:
    - ovevylxs
  title by outline:
    - zwxxhzyx
  uses by outline:
    - jrtaguqj
    - xixxyajk
