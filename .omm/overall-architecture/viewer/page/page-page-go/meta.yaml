omm_format: 1

title: Page (page.go)

sources:
  - viewer/*

written:
  description by outline:
    - tlhtwyuq
  sources by outline:
    - suekjdut
  title by outline:
    - tpxibopt
  uses by outline:
    - adfeoero
