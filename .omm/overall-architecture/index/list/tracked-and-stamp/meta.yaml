omm_format: 1

title: Tracked and stamp

sources:
  - internal/repo/stamp.go
  - internal/repo/stamp_ctim.go
  - internal/repo/stamp_ctimespec.go
  - internal/repo/stamp_windows.go
  - internal/repo/tracked.go

uses:
  - checkout-and-remote
  - database
  - source-and-revision

written:
  sources by outline:
    - aajukezb
    - yxroaewb
    - szfayfha
    - anvdxxms
    - nfpbdtqx
  title by outline:
    - btgcmpmp
  uses by outline:
    - ucwdtlyl
    - faksfkds
    - boiwwbtw
