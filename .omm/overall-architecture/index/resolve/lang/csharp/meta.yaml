omm_format: 1

title: Csharp

sources:
  - internal/lang/csharp/

uses:
  - lang-core
  - shared-code

written:
  description by outline:
    - bmznpmdt
  sources by outline:
    - esentuko
  title by outline:
    - psxavcbt
  uses by outline:
    - jrtaguqj
    - xixxyajk
