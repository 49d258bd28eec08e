omm_format: 1

title: System core

sources:
  - internal/system/*

uses:
  - clients
  - commands
  - deploy
  - entries
  - program
  - routes
  - schema
  - settings

written:
  sources by outline:
    - gyttldvl
  title by outline:
    - hmjskipq
  uses by outline:
    - avnfzbfk
    - mqiqkcxq
    - wllnilsm
    - ozwesyhz
    - yytnuqnb
    - pbeqbtzv
    - jzplmsmc
    - gzcnmkto
