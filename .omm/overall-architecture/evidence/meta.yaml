omm_format: 2

written_from:
  - "internal/evidence/edges.go#View.Edges 5d07bfea"
  - "internal/evidence/view.go#View fcbf1ede"

written:
  description by agent:
    - qgnpzzgn
