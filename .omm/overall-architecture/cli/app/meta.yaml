omm_format: 1

title: App

sources:
  - cmd/app.go
  - cmd/terminal_other.go
  - cmd/terminal_windows.go

written:
  description by outline:
    - icvoxsii
  sources by outline:
    - yscylqvi
    - aypzgigf
    - cgphcavn
  title by outline:
    - nhqftmdv
  uses by outline:
    - adfeoero
