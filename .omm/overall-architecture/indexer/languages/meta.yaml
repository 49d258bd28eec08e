omm_format: 2

written_from:
  - "internal/lang/javascript/statements.go#parser.statement daf380e7"
  - "internal/lang/php/expressions.go#reader.expr 8a109627"

written:
  description by agent:
    - wpadagby
