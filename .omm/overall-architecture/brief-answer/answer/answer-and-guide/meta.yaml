omm_format: 1

title: Answer and guide

sources:
  - scan/answer/answer.go
  - scan/answer/guide.go

uses:
  - apply-and-form
  - ends-and-sources
  - steps-and-entities
  - support-and-text

written:
  description by outline:
    - maflvvev
  sources by outline:
    - wiagidqg
    - gtpfaiqv
  title by outline:
    - pisbkxaf
  uses by outline:
    - lyfmfnhe
    - rssnojko
    - hujuabzs
    - jnthowpx
