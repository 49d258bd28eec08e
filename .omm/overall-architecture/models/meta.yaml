omm_format: 1

title: Model providers

deployed_as:
  - anthropic
  - openai

written:
  description by agent:
    - gvqyywlj
  title by outline:
    - stawwkkc
