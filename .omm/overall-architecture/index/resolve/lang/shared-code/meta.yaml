omm_format: 1

title: Shared code

sources:
  - internal/lang/comment/
  - internal/lang/manifest/
  - internal/lang/namespace/
  - internal/lang/tree/

uses:
  - lang-core

supported:
  - "jvm -> tree"

links:
  jvm: overall-architecture/index/resolve/lang/jvm

written:
  description by outline:
    - oujihuzy
  diagram by outline:
    - ifidpjkq
    - etpgryhy
    - kjcduhcd
    - wxuguxub
    - juqiewxx
    - agpuxbgm
    - adfeoero
    - qaqnojqc
    - dksjhvoy
    - syedablm
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - bxvunywa
  sources by outline:
    - ghtwepii
    - ekoagbye
    - tfneuksv
    - nestarvr
  title by outline:
    - bxzjldhp
  uses by outline:
    - jrtaguqj
