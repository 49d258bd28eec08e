omm_format: 1

title: Facts and eslint config

sources:
  - viewer/eslint.config.cjs
  - viewer/facts.go

uses:
  - page

written:
  description by outline:
    - cjlotmmr
  sources by outline:
    - mcdrqwlx
    - kfhxlpuz
  title by outline:
    - yarklqij
  uses by outline:
    - ckzdyuas
