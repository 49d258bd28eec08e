omm_format: 1

title: Clients

sources:
  - internal/system/clients/

uses:
  - deploy
  - program

loose:
  - "clients-and-products -> grpc-and-proto"
  - "clients-and-products -> http-and-routes"
  - "clients-and-products -> shared-code"
  - "grpc-and-proto -> clients-and-products"
  - "grpc-and-proto -> shared-code"
  - "http-and-routes -> clients-and-products"
  - "http-and-routes -> shared-code"
  - "shared-code -> clients-and-products"
  - "shared-code -> grpc-and-proto"
  - "system-core -> clients-and-products"
  - "system-core -> http-and-routes"

supported:
  - "clients-and-products -> deploy"
  - "system-core -> clients-and-products"
  - "system-core -> http-and-routes"

links:
  deploy: overall-architecture/analysis/system/deploy
  system-core: overall-architecture/analysis/system/system-core

written:
  description by outline:
    - mzvnwmbj
  diagram by outline:
    - ifidpjkq
    - ddulgmbl
    - hjqomclq
    - aduvohvv
    - yprrzvwg
    - vtqiuaex
    - vysonlfm
    - adfeoero
    - xdyrktqo
    - wjhdquqr
    - xjyoymlp
    - vfbkdjrw
    - hepwoqjz
    - bkdyirqd
    - lxuegexs
    - wfncjscq
    - feicucfy
    - xiwkolyv
    - fxhftgml
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - zkvcrvia
    - wattobyj
  sources by outline:
    - gzszuihc
  title by outline:
    - blsnqcmd
  uses by outline:
    - wllnilsm
    - yytnuqnb
