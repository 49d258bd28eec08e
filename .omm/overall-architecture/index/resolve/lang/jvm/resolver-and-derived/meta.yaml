omm_format: 1

title: Resolver and derived

sources:
  - internal/lang/jvm/derived.go
  - internal/lang/jvm/libraries.go
  - internal/lang/jvm/resolver.go

uses:
  - imports-and-manifests
  - reader

written:
  sources by outline:
    - bcjmepqt
    - tsfligfw
    - lithnblw
  title by outline:
    - olnemcte
  uses by outline:
    - fciucasn
    - zjrbmxpe
