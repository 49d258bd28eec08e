omm_format: 1

title: Resolver and manifests

sources:
  - internal/lang/c/

uses:
  - macros-and-respell
  - shared-code

written:
  sources by outline:
    - jdyxdqom
  title by outline:
    - makqbxaj
  uses by outline:
    - nacdjuyj
    - xixxyajk
