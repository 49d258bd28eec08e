omm_format: 2

written_from:
  - "scan/reconcile/derive.go#Derive 9bd1e68c"
  - "scan/reconcile/reconcile.go#Refresh f4252ad6"

written:
  description by agent:
    - iptsfqbp
