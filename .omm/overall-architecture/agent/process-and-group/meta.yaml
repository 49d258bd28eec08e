omm_format: 1

title: Process and group

sources:
  - internal/agent/batch.go
  - internal/agent/command.go
  - internal/agent/group_unix.go
  - internal/agent/group_windows.go
  - internal/agent/process.go

uses:
  - backend-and-check
  - shared-code

written:
  sources by outline:
    - eswvwgdb
    - igtzxhtr
    - kplgwjhq
    - zunfyhud
    - ydssljkr
  title by outline:
    - vyfgknrg
  uses by outline:
    - ktmhwdhc
    - xixxyajk
