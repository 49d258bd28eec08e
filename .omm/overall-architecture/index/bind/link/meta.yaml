omm_format: 1

title: Link

sources:
  - internal/link/

loose:
  - "calls-and-pointers -> containers"
  - "calls-and-pointers -> evaluate-and-objects"
  - "calls-and-pointers -> members-and-derived"
  - "calls-and-pointers -> names-and-linker"
  - "calls-and-pointers -> prototypes"
  - "calls-and-pointers -> value-and-params"
  - "containers -> calls-and-pointers"
  - "containers -> evaluate-and-objects"
  - "containers -> members-and-derived"
  - "containers -> names-and-linker"
  - "containers -> value-and-params"
  - "evaluate-and-objects -> calls-and-pointers"
  - "evaluate-and-objects -> containers"
  - "evaluate-and-objects -> members-and-derived"
  - "evaluate-and-objects -> names-and-linker"
  - "evaluate-and-objects -> value-and-params"
  - "index -> names-and-linker"
  - "members-and-derived -> calls-and-pointers"
  - "members-and-derived -> containers"
  - "members-and-derived -> evaluate-and-objects"
  - "members-and-derived -> names-and-linker"
  - "members-and-derived -> value-and-params"
  - "names-and-linker -> calls-and-pointers"
  - "names-and-linker -> containers"
  - "names-and-linker -> evaluate-and-objects"
  - "names-and-linker -> members-and-derived"
  - "names-and-linker -> prototypes"
  - "names-and-linker -> value-and-params"
  - "prototypes -> evaluate-and-objects"
  - "prototypes -> members-and-derived"
  - "prototypes -> names-and-linker"
  - "prototypes -> value-and-params"
  - "value-and-params -> calls-and-pointers"
  - "value-and-params -> containers"
  - "value-and-params -> evaluate-and-objects"
  - "value-and-params -> members-and-derived"
  - "value-and-params -> names-and-linker"

supported:
  - "index -> names-and-linker"

links:
  index: overall-architecture/index/bind/index

written:
  description by outline:
    - bjcbayqv
  diagram by outline:
    - ifidpjkq
    - wpwgzwhc
    - vlkcsoat
    - jcypyvsf
    - gsusqvrf
    - ictpeupp
    - mqxqcjom
    - jzjaruju
    - hzndzmwr
    - adfeoero
    - lmnmxxom
    - kmcllbmr
    - eyrqeclq
    - entbhaha
    - fxlqtuvv
    - imjpptbw
    - fhpoeccy
    - xsrppvoz
    - mqedkapp
    - pbsmnblb
    - tnqmijcc
    - zwptdnhw
    - ptledxdv
    - uphgqjgj
    - cbztrdgv
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - tbqhbmpq
  sources by outline:
    - odzwneij
  title by outline:
    - fcwsjvzz
  uses by outline:
    - adfeoero
