omm_format: 1

title: Impact and facts

sources:
  - internal/query/

uses:
  - subject-and-files
  - why-and-not-seen

written:
  sources by outline:
    - egzuoacd
  title by outline:
    - nqqnxgcg
  uses by outline:
    - ppauoyod
    - vgfjpslh
