omm_format: 1

title: Steps and entities

sources:
  - scan/answer/entities.go
  - scan/answer/steps.go

uses:
  - answer-and-guide
  - apply-and-form
  - ends-and-sources
  - support-and-text

written:
  sources by outline:
    - btxmdxkz
    - qevaploe
  title by outline:
    - kpobrhsn
  uses by outline:
    - uvtvjifo
    - lyfmfnhe
    - rssnojko
    - jnthowpx
