omm_format: 1

title: Shared code

sources:
  - internal/system/clients/addresses.go
  - internal/system/clients/consumers.go
  - internal/system/clients/sites.go
  - internal/system/clients/trail.go

uses:
  - clients-and-products
  - grpc-and-proto

written:
  sources by outline:
    - kppabaly
    - kbmueiqn
    - pvezmkqd
    - qdmmcpea
  title by outline:
    - bxzjldhp
  uses by outline:
    - jfzmgrxd
    - pzjmwcqo
