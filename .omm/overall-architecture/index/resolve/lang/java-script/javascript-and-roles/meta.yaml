omm_format: 1

title: JavaScript and roles

sources:
  - internal/lang/javascript/javascript.go
  - internal/lang/javascript/roles.go

uses:
  - parse-and-imports
  - resolver-and-locate

written:
  sources by outline:
    - czrzpjrw
    - xirpquxr
  title by outline:
    - zkwlsdxb
  uses by outline:
    - hcajwrpf
    - wepbrsow
