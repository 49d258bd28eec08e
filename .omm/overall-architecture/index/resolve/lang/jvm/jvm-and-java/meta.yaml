omm_format: 1

title: Jvm and java

sources:
  - internal/lang/jvm/java.go
  - internal/lang/jvm/java_code.go
  - internal/lang/jvm/jvm.go
  - internal/lang/jvm/standard.go

uses:
  - imports-and-manifests
  - kotlin
  - reader
  - scala
  - text

written:
  sources by outline:
    - cvyhtcbc
    - ncwokado
    - wcvujdhs
    - rzjdimjs
  title by outline:
    - opnzduem
  uses by outline:
    - fciucasn
    - jixxhoxl
    - zjrbmxpe
    - jlsxdkuo
    - pnegfnxw
