omm_format: 1

title: Check

sources:
  - check/

uses:
  - validate

loose:
  - "check-and-formats -> outside-and-config"
  - "check-and-formats -> paths-and-arrows"
  - "check-and-formats -> rules-and-unread"
  - "outside-and-config -> check-and-formats"
  - "outside-and-config -> rules-and-unread"
  - "paths-and-arrows -> check-and-formats"
  - "paths-and-arrows -> outside-and-config"
  - "paths-and-arrows -> rules-and-unread"
  - "rules-and-unread -> check-and-formats"
  - "rules-and-unread -> outside-and-config"
  - "rules-and-unread -> paths-and-arrows"

supported:
  - "check-and-formats -> validate"

links:
  validate: overall-architecture/review/validate

written:
  description by outline:
    - crksjfdw
  diagram by outline:
    - ifidpjkq
    - btygltze
    - kxniupcg
    - akzotufi
    - cssfqzqs
    - lcunvsnq
    - adfeoero
    - dlxssikv
    - irtnmrjk
    - xjzyrosy
    - bayhlape
    - zusyrvod
    - ojjabtaf
    - vtzmgzbe
    - tivcofte
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - eccthhpk
  sources by outline:
    - ngpxvtyv
  title by outline:
    - gmhelbyy
  uses by outline:
    - wxnljqeg
