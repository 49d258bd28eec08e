omm_format: 1

title: Code and packages

sources:
  - diff/code.go
  - diff/cycles.go
  - diff/packages.go

uses:
  - change-and-maps
  - grouping-and-files
  - picture-and-diagrams

written:
  sources by outline:
    - kwpefwsw
    - lmcuyjfm
    - xyhklkvx
  title by outline:
    - aehfeila
  uses by outline:
    - mfsygqlo
    - auhztdzi
    - mhvqxzun
