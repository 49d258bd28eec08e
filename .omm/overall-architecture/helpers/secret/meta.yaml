omm_format: 1

title: Secret

sources:
  - internal/secret/

loose:
  - "secret-and-call -> shared-code"
  - "secret-and-call -> text-and-assign"
  - "shared-code -> secret-and-call"
  - "shared-code -> text-and-assign"
  - "text-and-assign -> secret-and-call"
  - "text-and-assign -> shared-code"

written:
  description by outline:
    - tvljqlww
  diagram by outline:
    - ifidpjkq
    - fnafbeog
    - pmkesgbt
    - pmisbpet
    - tsxignmh
    - adfeoero
    - nevmgeit
    - iyxgcybr
    - wsbtnwyk
    - uerotkjs
    - nfnlaong
    - spmchjzc
  sources by outline:
    - ascpmmzz
  title by outline:
    - ekjuzmiu
  uses by outline:
    - adfeoero
