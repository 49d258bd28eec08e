omm_format: 1

title: Namespace

sources:
  - internal/lang/namespace/

uses:
  - manifest

written:
  description by outline:
    - ctfvliit
  sources by outline:
    - tfneuksv
  title by outline:
    - knvtysrt
  uses by outline:
    - muovdzjj
