omm_format: 1

title: Encode and readme

sources:
  - internal/archmap/encode.go
  - internal/archmap/readme.go

uses:
  - decode
  - element-and-map
  - files-and-folder
  - meta
  - shared-code

written:
  sources by outline:
    - ldyavpfa
    - fquobvav
  title by outline:
    - rjaxvalu
  uses by outline:
    - kallqatx
    - lqitywzc
    - sttvtofh
    - cepszthc
    - xixxyajk
