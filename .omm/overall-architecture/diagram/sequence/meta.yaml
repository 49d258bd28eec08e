omm_format: 1

title: Sequence

sources:
  - diagram/sequence/

uses:
  - scanner-and-escape
  - shared-code
  - token-and-keyword

written:
  description by outline:
    - qcercrvx
  sources by outline:
    - xmzjkyvy
  title by outline:
    - iipexdtn
  uses by outline:
    - jizgjbsb
    - xixxyajk
    - auqtvhpu
