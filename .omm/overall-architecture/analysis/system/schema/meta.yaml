omm_format: 1

title: Schema

sources:
  - internal/system/schema/

uses:
  - program

loose:
  - "columns-and-access -> models"
  - "columns-and-access -> queries-and-tokens"
  - "columns-and-access -> schema-and-builders"
  - "columns-and-access -> shared-code"
  - "migrations-and-history -> columns-and-access"
  - "migrations-and-history -> queries-and-tokens"
  - "migrations-and-history -> schema-and-builders"
  - "migrations-and-history -> shared-code"
  - "models -> columns-and-access"
  - "models -> migrations-and-history"
  - "models -> schema-and-builders"
  - "models -> shared-code"
  - "queries-and-tokens -> migrations-and-history"
  - "queries-and-tokens -> models"
  - "queries-and-tokens -> schema-and-builders"
  - "queries-and-tokens -> shared-code"
  - "schema-and-builders -> columns-and-access"
  - "schema-and-builders -> migrations-and-history"
  - "schema-and-builders -> models"
  - "schema-and-builders -> queries-and-tokens"
  - "schema-and-builders -> shared-code"
  - "shared-code -> queries-and-tokens"
  - "shared-code -> schema-and-builders"
  - "system-core -> schema-and-builders"

supported:
  - "system-core -> schema-and-builders"

links:
  system-core: overall-architecture/analysis/system/system-core

written:
  description by outline:
    - wilghxdt
  diagram by outline:
    - ifidpjkq
    - qqfjzlzi
    - klgicmyu
    - wdhhcuty
    - hrwxxycd
    - nxjirroa
    - ygynilnh
    - vtqiuaex
    - adfeoero
    - qdtdxmcq
    - hruanjzu
    - hwnetttd
    - edjeysyb
    - evqjhkmy
    - wmabphpb
    - couytwao
    - fdaptppz
    - memwmflg
    - xgdzgcld
    - mqornjeg
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - zkvcrvia
  sources by outline:
    - chogyznc
  title by outline:
    - ndcfpeqo
  uses by outline:
    - yytnuqnb
