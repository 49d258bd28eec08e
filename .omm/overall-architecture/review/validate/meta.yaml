omm_format: 1

title: Validate

sources:
  - validate/

loose:
  - "check -> shared-code"
  - "file-and-further -> fix-and-markdown"
  - "file-and-further -> shared-code"
  - "file-and-further -> validate"
  - "fix-and-markdown -> file-and-further"
  - "fix-and-markdown -> shared-code"
  - "fix-and-markdown -> the-classdef-and-syntax"
  - "fix-and-markdown -> validate"
  - "shared-code -> validate"
  - "the-classdef-and-syntax -> shared-code"
  - "the-classdef-and-syntax -> validate"
  - "validate -> file-and-further"
  - "validate -> fix-and-markdown"
  - "validate -> shared-code"
  - "validate -> the-classdef-and-syntax"

supported:
  - "check -> shared-code"

links:
  check: overall-architecture/review/check

written:
  description by outline:
    - nmgwxway
  diagram by outline:
    - ifidpjkq
    - rpicxuha
    - gjitbwtw
    - zblctvcq
    - rckpqudv
    - hjukuofo
    - fvcbbfgh
    - adfeoero
    - phovpuxa
    - iagbjtph
    - dloibosu
    - cvdlqjdn
    - lpehalak
    - swngkdqk
    - fuujfnop
    - iifuwbyv
    - iqnbigmn
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - otuxpmhk
  sources by outline:
    - myziqvuy
  title by outline:
    - axcbetsj
  uses by outline:
    - adfeoero
