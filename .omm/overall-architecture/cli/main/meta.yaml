omm_format: 1

title: Main

sources:
  - "*"

uses:
  - root-and-dependents

written:
  description by outline:
    - wdwuzhzi
  sources by outline:
    - fiejwpgh
  title by outline:
    - hoopamxs
  uses by outline:
    - oexoxens
