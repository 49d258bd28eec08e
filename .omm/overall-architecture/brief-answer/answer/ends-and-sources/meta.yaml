omm_format: 1

title: Ends and sources

sources:
  - scan/answer/cite.go
  - scan/answer/ends.go
  - scan/answer/sources.go

uses:
  - answer-and-guide
  - apply-and-form
  - support-and-text

written:
  sources by outline:
    - fqzzjntv
    - vzbqrudd
    - wkdzmcto
  title by outline:
    - algxdnsg
  uses by outline:
    - uvtvjifo
    - lyfmfnhe
    - jnthowpx
