omm_format: 1

title: Models

sources:
  - internal/system/schema/

uses:
  - columns-and-access
  - migrations-and-history
  - schema-and-builders
  - shared-code

written:
  description by outline:
    - tygkfodc
  sources by outline:
    - chogyznc
  title by outline:
    - lpeeqmfc
  uses by outline:
    - ciylchve
    - xeyrbltg
    - rrpsvwhg
    - xixxyajk
