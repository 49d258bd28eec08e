omm_format: 1

title: Prepare and YAML

sources:
  - diagram/prepare.go
  - diagram/theme.go
  - diagram/yaml.go

uses:
  - builder-and-label
  - parse-and-statement
  - shared-code

written:
  sources by outline:
    - yluzeuls
    - lfydwmbb
    - rnhjirad
  title by outline:
    - cafiowbp
  uses by outline:
    - cxtwwicu
    - amwlxpkk
    - xixxyajk
