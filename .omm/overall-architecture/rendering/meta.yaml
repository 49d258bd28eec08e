omm_format: 2

written_from:
  - "diagram/draw/sequence.go#Sequence 994bea66"
  - "diagram/parse.go#parser.run bb9a5a31"

written:
  description by agent:
    - ezlnbuyw
