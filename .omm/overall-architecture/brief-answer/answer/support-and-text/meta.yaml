omm_format: 1

title: Support and text

sources:
  - scan/answer/support.go
  - scan/answer/text.go

uses:
  - apply-and-form
  - ends-and-sources

written:
  sources by outline:
    - rnqsojjg
    - mszxpope
  title by outline:
    - lbihojma
  uses by outline:
    - lyfmfnhe
    - rssnojko
