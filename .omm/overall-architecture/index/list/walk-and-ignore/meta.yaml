omm_format: 1

title: Walk and ignore

sources:
  - internal/repo/ignore.go
  - internal/repo/ignored.go
  - internal/repo/sparse.go
  - internal/repo/walk.go
  - internal/repo/worktree.go

uses:
  - checkout-and-remote
  - source-and-revision
  - tracked-and-stamp

written:
  sources by outline:
    - hejabusy
    - wgzwspsm
    - huwmwgcr
    - sexykqfn
    - ttrprjmm
  title by outline:
    - kalypkbf
  uses by outline:
    - ucwdtlyl
    - boiwwbtw
    - zfystdao
