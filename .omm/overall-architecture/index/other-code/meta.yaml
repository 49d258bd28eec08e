omm_format: 1

title: Other code

drawn: false

sources:
  - internal/facts/
  - internal/index/cache.go
  - internal/index/clues.go
  - internal/index/deps.go
  - internal/index/generated.go
  - internal/index/included.go
  - internal/index/json.go
  - internal/index/pack.go
  - internal/index/readme.go
  - internal/index/record.go
  - internal/index/roles.go
  - internal/index/scope.go
  - internal/index/scope_typos.go
  - internal/index/stats.go
  - internal/index/text.go

uses:
  - bind
  - list
  - parse
  - resolve

written:
  diagram by outline:
    - ifidpjkq
    - zuyraeew
    - gbzlqypa
    - adfeoero
    - lbsnyssc
  sources by outline:
    - tbtxmqak
    - vwpbsahb
    - fdcnlurh
    - rzkylmfw
    - pflmgkht
    - ozrgyqyk
    - whbjiaay
    - vneavkka
    - hfnxyiuy
    - ronvxtas
    - lcdryntl
    - etjbrusd
    - ugmwnsfz
    - mqbulpqn
    - czplmsso
  title by outline:
    - lapiwuxo
  uses by outline:
    - vedrjpct
    - pfwzxtck
    - ntizicml
    - wclihwdf
