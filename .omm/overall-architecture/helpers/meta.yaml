omm_format: 1

title: Safety and helpers

drawn: false

sources:
  - internal/atomicfile/
  - internal/parallel/
  - internal/paths/
  - internal/plain/
  - internal/secret/
  - internal/set/
  - internal/strs/
  - internal/words/

written_from:
  - "internal/secret/assign.go#finder.assigned 5340b8f1"
  - "internal/secret/secret.go#Redact a50b3aa1"

written:
  description by agent:
    - hhxpshdj
  diagram by outline:
    - ifidpjkq
    - ewlajyqz
    - zhepqxvc
    - slqulbik
    - jxixlknk
    - mqrorssf
    - tduacwea
    - fpbidnqd
    - hqwybbqo
  sources by outline:
    - lzdpwtji
    - rwrocxgr
    - mrapglxh
    - dnbynsww
    - ascpmmzz
    - dkzobgcc
    - alcfufnb
    - btdagwak
  title by outline:
    - komyvgwc
  uses by outline:
    - adfeoero
