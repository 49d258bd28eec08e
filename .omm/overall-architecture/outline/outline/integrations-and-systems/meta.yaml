omm_format: 1

title: Integrations and systems

sources:
  - scan/outline/integrations.go
  - scan/outline/modules.go
  - scan/outline/perspectives.go
  - scan/outline/place.go
  - scan/outline/services.go
  - scan/outline/systems.go

uses:
  - arrows-and-choose
  - aside
  - describe-and-readme
  - outline-and-class
  - shared-code
  - title
  - tree-and-gathering
  - units-and-surroundings

written:
  sources by outline:
    - fmesjlhn
    - kumnlbla
    - shhmfvco
    - fgsnxcbq
    - ouixwjxi
    - kioeqglp
  title by outline:
    - nqmicqwm
  uses by outline:
    - tnijtdtd
    - frzveqsi
    - upmjlpht
    - jxbesaiy
    - xixxyajk
    - bytxitjf
    - labppcqz
    - brfkotbg
