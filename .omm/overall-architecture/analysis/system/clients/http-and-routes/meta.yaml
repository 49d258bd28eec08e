omm_format: 1

title: HTTP and routes

sources:
  - internal/system/clients/http.go
  - internal/system/clients/http_calls.go
  - internal/system/clients/routes.go

uses:
  - clients-and-products
  - shared-code

written:
  sources by outline:
    - kvjtvvdt
    - vqmbnvya
    - akgglhng
  title by outline:
    - ulxrbrni
  uses by outline:
    - jfzmgrxd
    - xixxyajk
