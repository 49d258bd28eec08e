omm_format: 1

title: "Golang, all and unparsed"

sources:
  - internal/lang/all/
  - internal/lang/golang/
  - internal/lang/unparsed/

uses:
  - c
  - csharp
  - java-script
  - jvm
  - lang
  - lang-core
  - php
  - ruby
  - rust
  - shared-code
  - swift

supported:
  - "all -> c"

links:
  c: overall-architecture/index/resolve/lang/c

written:
  description by outline:
    - ffubtpph
  diagram by outline:
    - ifidpjkq
    - mpvelgvf
    - yfxpuocz
    - aklitewt
    - sxtujrjq
    - adfeoero
    - btuklpzk
    - olspszii
    - ktdqzdvp
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - poonmilq
  sources by outline:
    - zymonakb
    - kfixingd
    - nqyhcmib
  title by outline:
    - dramnsfe
  uses by outline:
    - zvewgair
    - qzbpmvdn
    - zlujtydf
    - caghzmxi
    - igmtwoza
    - jrtaguqj
    - bsbuywxs
    - pfecixtu
    - kihzrthw
    - xixxyajk
    - krcdkidm
