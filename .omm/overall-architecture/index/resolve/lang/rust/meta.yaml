omm_format: 1

title: Rust

sources:
  - internal/lang/rust/

uses:
  - lang-core
  - shared-code

loose:
  - "declarations-and-parse -> macros-and-resolver"
  - "declarations-and-parse -> paths-and-modules"
  - "declarations-and-parse -> shared-code"
  - "golang-all-and-unparsed -> declarations-and-parse"
  - "macros-and-resolver -> declarations-and-parse"
  - "macros-and-resolver -> paths-and-modules"
  - "macros-and-resolver -> shared-code"
  - "paths-and-modules -> macros-and-resolver"
  - "paths-and-modules -> shared-code"
  - "shared-code -> declarations-and-parse"
  - "shared-code -> macros-and-resolver"

supported:
  - "golang-all-and-unparsed -> declarations-and-parse"

links:
  golang-all-and-unparsed: overall-architecture/index/resolve/lang/golang-all-and-unparsed

written:
  description by outline:
    - nqmstrvx
  diagram by outline:
    - ifidpjkq
    - kfbxtkta
    - vdqgtapz
    - ddazmqkv
    - pvlkuuve
    - uxiquzbe
    - adfeoero
    - lifajywf
    - mjiscedp
    - vsokgknt
    - smkgmxan
    - jcmotvxw
    - eztzsjph
    - ktysuuht
    - ahjqgxxg
    - oqbaflur
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - louxavir
  sources by outline:
    - emgfkhsb
  title by outline:
    - efrzjyyz
  uses by outline:
    - jrtaguqj
    - xixxyajk
