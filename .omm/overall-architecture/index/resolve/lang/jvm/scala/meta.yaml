omm_format: 1

title: Scala

sources:
  - internal/lang/jvm/scala.go
  - internal/lang/jvm/scala_code.go
  - internal/lang/jvm/scala_statements.go

uses:
  - kotlin
  - reader
  - text

written:
  sources by outline:
    - xdrgdndt
    - uvssllkt
    - siqxcpdk
  title by outline:
    - dmuwdqyx
  uses by outline:
    - jixxhoxl
    - zjrbmxpe
    - pnegfnxw
