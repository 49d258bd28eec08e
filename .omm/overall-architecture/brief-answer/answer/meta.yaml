omm_format: 1

title: Answer

sources:
  - scan/answer/

loose:
  - "answer-and-guide -> apply-and-form"
  - "answer-and-guide -> ends-and-sources"
  - "answer-and-guide -> steps-and-entities"
  - "answer-and-guide -> support-and-text"
  - "apply-and-form -> answer-and-guide"
  - "apply-and-form -> ends-and-sources"
  - "apply-and-form -> steps-and-entities"
  - "apply-and-form -> support-and-text"
  - "brief -> answer-and-guide"
  - "brief -> ends-and-sources"
  - "ends-and-sources -> answer-and-guide"
  - "ends-and-sources -> apply-and-form"
  - "ends-and-sources -> support-and-text"
  - "steps-and-entities -> answer-and-guide"
  - "steps-and-entities -> apply-and-form"
  - "steps-and-entities -> ends-and-sources"
  - "steps-and-entities -> support-and-text"
  - "support-and-text -> apply-and-form"
  - "support-and-text -> ends-and-sources"

supported:
  - "brief -> answer-and-guide"
  - "brief -> ends-and-sources"

links:
  brief: overall-architecture/brief-answer/brief

written:
  description by outline:
    - vmaydztr
  diagram by outline:
    - ifidpjkq
    - lvzhkybd
    - ivbwzoxc
    - wbttbmjd
    - crjjique
    - dlzmqfqq
    - qkfpssyz
    - adfeoero
    - twpykztw
    - llnoxthq
    - zoapxitw
    - hxraguqy
    - htpkczmn
    - xmmbusae
    - eniciziz
    - nmfmltyj
    - zwefvseb
    - vhmiisrh
    - noudetxu
    - gkitgbqa
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - piauougq
  sources by outline:
    - smouxzfv
  title by outline:
    - jhzemljo
  uses by outline:
    - adfeoero
