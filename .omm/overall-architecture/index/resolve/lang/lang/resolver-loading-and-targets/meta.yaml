omm_format: 1

title: "Resolver, loading and targets"

sources:
  - internal/lang/python/imports.go
  - internal/lang/python/loading.go
  - internal/lang/python/resolver.go
  - internal/lang/python/targets.go

uses:
  - shared-code

written:
  sources by outline:
    - icmhiqpc
    - zzmpexyn
    - wnehlexf
    - ijvxinas
  title by outline:
    - pvgkdypo
  uses by outline:
    - xixxyajk
