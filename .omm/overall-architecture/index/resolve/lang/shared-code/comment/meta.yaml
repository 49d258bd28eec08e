omm_format: 1

title: Comment

sources:
  - internal/lang/comment/

written:
  description by outline:
    - arthyjjl
  sources by outline:
    - ghtwepii
  title by outline:
    - hqvpjtdo
  uses by outline:
    - adfeoero
