omm_format: 1

title: Apply and form

sources:
  - scan/answer/

uses:
  - answer-and-guide
  - ends-and-sources
  - steps-and-entities
  - support-and-text

written:
  sources by outline:
    - smouxzfv
  title by outline:
    - aanfrbpa
  uses by outline:
    - uvtvjifo
    - rssnojko
    - hujuabzs
    - jnthowpx
