omm_format: 1

title: Change and maps

sources:
  - diff/change.go
  - diff/maps.go

uses:
  - picture-and-diagrams

written:
  description by outline:
    - mbfkmley
  sources by outline:
    - acdpfqha
    - lsrpkjzp
  title by outline:
    - fmdliiyr
  uses by outline:
    - mhvqxzun
