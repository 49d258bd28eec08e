omm_format: 1

title: Validate and check

sources:
  - cmd/

uses:
  - app
  - questions-and-setup
  - root-and-dependents
  - scan-and-apply
  - shared-code
  - view-and-diff

written:
  description by outline:
    - ybyudoju
  sources by outline:
    - wmnaphci
  title by outline:
    - uqjxnhhy
  uses by outline:
    - aszdxhqt
    - xemxkljo
    - oexoxens
    - zklnufbb
    - xixxyajk
    - nrbpldfm
