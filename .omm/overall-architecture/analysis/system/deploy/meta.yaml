omm_format: 1

title: Deploy

sources:
  - internal/system/deploy/

uses:
  - program

loose:
  - "clients -> deploy-and-runners"
  - "clients -> programs-and-names"
  - "compose -> deploy-and-runners"
  - "compose -> join-and-dockerfile"
  - "compose -> programs-and-names"
  - "compose -> repository"
  - "compose -> shared-code"
  - "compose -> spring-and-proxies"
  - "deploy-and-runners -> compose"
  - "deploy-and-runners -> join-and-dockerfile"
  - "deploy-and-runners -> programs-and-names"
  - "deploy-and-runners -> repository"
  - "deploy-and-runners -> shared-code"
  - "deploy-and-runners -> spring-and-proxies"
  - "join-and-dockerfile -> compose"
  - "join-and-dockerfile -> deploy-and-runners"
  - "join-and-dockerfile -> programs-and-names"
  - "join-and-dockerfile -> repository"
  - "join-and-dockerfile -> shared-code"
  - "programs-and-names -> compose"
  - "programs-and-names -> deploy-and-runners"
  - "programs-and-names -> join-and-dockerfile"
  - "programs-and-names -> repository"
  - "programs-and-names -> shared-code"
  - "programs-and-names -> spring-and-proxies"
  - "repository -> programs-and-names"
  - "repository -> shared-code"
  - "repository -> spring-and-proxies"
  - "shared-code -> compose"
  - "shared-code -> deploy-and-runners"
  - "shared-code -> repository"
  - "shared-code -> spring-and-proxies"
  - "spring-and-proxies -> compose"
  - "spring-and-proxies -> deploy-and-runners"
  - "spring-and-proxies -> join-and-dockerfile"
  - "spring-and-proxies -> programs-and-names"
  - "spring-and-proxies -> repository"
  - "spring-and-proxies -> shared-code"

supported:
  - "clients -> deploy-and-runners"
  - "clients -> programs-and-names"

links:
  clients: overall-architecture/analysis/system/clients

written:
  description by outline:
    - xuxbttqy
  diagram by outline:
    - ifidpjkq
    - mnegywus
    - xahfmdhb
    - xgzybmbw
    - wxvczohg
    - actxhmcb
    - bhvrqjyi
    - jdxxnrkd
    - sxbgqjbj
    - adfeoero
    - jzwlgnsi
    - vljrlvqf
    - pyyshzcq
    - kbxpsdop
    - amuetkrk
    - knqfszhs
    - oisbrdgy
    - gfgrgryf
    - bzcbbtkt
    - etirvlas
    - rwszdcuz
    - sexuzuee
    - kgsdimnx
    - pibukxyf
    - xgfizelj
    - yjgyadxd
    - adfeoero
    - hxoatskw
    - tdyfhwsk
    - adfeoero
    - vnweuead
    - azkuuvjd
  sources by outline:
    - zmytlrsb
  title by outline:
    - bnhunzhk
  uses by outline:
    - yytnuqnb
