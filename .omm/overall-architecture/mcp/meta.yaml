omm_format: 1

title: MCP server

open_first: mcp/server.go

sources:
  - mcp/
  - mcp/server.go

written_from:
  - "mcp/server.go#NewServer 94f15d5b"

uses:
  - analysis
  - evidence
  - map-store
  - queries
  - review
  - scan-loop
  - setup

written:
  description by agent:
    - ozzgzsgb
  sources by outline:
    - zrrbonfr
    - bjoupuvd
  title by outline:
    - ojskcpiv
  uses by outline:
    - ivackcfe
    - mydwpitn
    - qovizmit
    - noidislp
    - hdsuxobh
    - amyipqnn
    - faewseau
