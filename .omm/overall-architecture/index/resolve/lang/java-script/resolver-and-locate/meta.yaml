omm_format: 1

title: Resolver and locate

sources:
  - internal/lang/javascript/

uses:
  - javascript-and-roles
  - parse-and-imports

written:
  sources by outline:
    - ovevylxs
  title by outline:
    - yegupoqj
  uses by outline:
    - humtjbkc
    - hcajwrpf
