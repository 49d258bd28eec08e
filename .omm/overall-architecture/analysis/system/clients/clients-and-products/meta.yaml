omm_format: 1

title: Clients and products

sources:
  - internal/system/clients/

uses:
  - grpc-and-proto
  - http-and-routes
  - shared-code

written:
  sources by outline:
    - gzszuihc
  title by outline:
    - amqrtjqp
  uses by outline:
    - pzjmwcqo
    - ybvidolz
    - xixxyajk
