omm_format: 2

language: English

written_from:
  - "internal/index/build.go#Build 277436c3"
  - "internal/link/evaluate.go#Linker.evaluate 514c6ce8"

loose:
  - "fact-builder -> languages"
  - "fact-cache -> index-builder"
  - "index-builder -> fact-builder"
  - "index-builder -> fact-cache"
  - "languages -> fact-builder"

written:
  description by agent:
    - ryqciznk
  diagram by agent:
    - ifidpjkq
    - dblhpmae
    - eglmouxi
    - sersxufw
    - fshfygod
    - xpluazrg
    - ypxxmeyw
    - adfeoero
    - amahjymu
    - xghcukzf
    - lvawphlm
    - fsbdyqas
    - uayqshxh
    - khcppgqg
    - adfeoero
    - hxoatskw
    - adfeoero
    - iraqxwau
