omm_format: 1

title: Swift

sources:
  - internal/lang/swift/

uses:
  - lang-core
  - shared-code

written:
  description by outline:
    - xodhrgwg
  sources by outline:
    - blcwzwtn
  title by outline:
    - imiujeiq
  uses by outline:
    - jrtaguqj
    - xixxyajk
