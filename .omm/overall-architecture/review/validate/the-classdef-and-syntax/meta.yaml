omm_format: 1

title: Classdef and syntax

sources:
  - validate/rule_classdef_color.go
  - validate/rule_classdef_name.go
  - validate/rule_syntax.go

uses:
  - shared-code
  - validate

written:
  sources by outline:
    - ftyrpgwv
    - tluqdsqc
    - kycrgtbc
  title by outline:
    - iyfcykkh
  uses by outline:
    - xixxyajk
    - wxnljqeg
