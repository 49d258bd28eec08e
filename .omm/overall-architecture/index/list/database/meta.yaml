omm_format: 1

title: Database

sources:
  - internal/repo/database.go
  - internal/repo/database_git.go
  - internal/repo/database_gogit.go
  - internal/repo/git.go

uses:
  - checkout-and-remote
  - source-and-revision

written:
  description by outline:
    - taiwwdkq
  sources by outline:
    - bxvkppxl
    - pmbtceju
    - nysehcmy
    - lvpifoaa
  title by outline:
    - sebgdsvs
  uses by outline:
    - ucwdtlyl
    - boiwwbtw
