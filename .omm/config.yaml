version: 0.1.0

exclude:
  - bench
  - e2e
  - internal/agent/agenttest
  - internal/index/indextest
  - diagram/oracle

rules:
  - name: layers
    layers:
      - [main.go, cmd/]
      - mcp/
      - scan/
      - viewer/
      - [diff/, check/, validate/]
      - internal/export/
      - [internal/evidence/, internal/query/, internal/pages/]
      - internal/archmap/
      - internal/trace/
      - internal/system/
      - internal/graph/
      - internal/index/
      - internal/readme/
      - internal/lang/
      - internal/link/
      - internal/facts/
      - [internal/agent/, internal/settings/]
      - internal/repo/
      - [diagram/, skills/, internal/finding/, internal/plain/, internal/secret/]
      - [internal/atomicfile/, internal/parallel/, internal/paths/, internal/set/, internal/strs/, internal/words/]
    reason: Each package can be read and tested without those above it.
  - forbid: {from: [viewer/, diff/, check/, validate/, internal/evidence/, internal/query/, internal/archmap/, internal/index/], to: internal/agent/}
    reason: Only a scan can spend money.
  - forbid: {from: [internal/archmap/, validate/], to: [internal/index/, internal/repo/]}
    reason: The map can be read, written and validated without reading the code.
  - forbid: {from: internal/agent/, to: diagram/}
    reason: An agent answers in JSON, and only the printer writes Mermaid.
