omm_format: 1

title: Skills and settings

drawn: false

sources:
  - internal/settings/
  - skills/

written_from:
  - "internal/settings/settings.go#Set ae7e62d9"
  - "skills/mcp.go#Setup.Register d93b09a3"

uses:
  - agent
  - helpers

written:
  description by agent:
    - zgobedvq
  sources by outline:
    - fknzdzen
    - qhzpiuul
  title by outline:
    - obtyzpix
  uses by outline:
    - nsbcdcey
    - lnbybeqj
