omm_format: 2

written_from:
  - "check/rules.go#checker.applyRules 2bbfd7d8"
  - "check/services.go#checker.services 5e0167a3"

written:
  description by agent:
    - bupsaovb
