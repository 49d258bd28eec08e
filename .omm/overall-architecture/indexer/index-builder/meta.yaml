omm_format: 2

written_from:
  - "internal/index/build.go#Build 277436c3"
  - "internal/index/parse.go#parseCode b20e6e14"

written:
  description by agent:
    - uahonvqr
