omm_format: 1

title: Tree

sources:
  - internal/lang/tree/

uses:
  - comment

written:
  description by outline:
    - oujihuzy
  sources by outline:
    - nestarvr
  title by outline:
    - hwjwnsno
  uses by outline:
    - pumuwpmw
