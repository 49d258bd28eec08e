omm_format: 1

title: GRPC and proto

sources:
  - internal/system/clients/grpc.go
  - internal/system/clients/proto.go

uses:
  - clients-and-products
  - shared-code

written:
  sources by outline:
    - mezwcyht
    - emgnawnr
  title by outline:
    - mcmuslck
  uses by outline:
    - jfzmgrxd
    - xixxyajk
