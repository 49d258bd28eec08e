omm_format: 1

title: Page

sources:
  - viewer/page/

written:
  description by outline:
    - slevqgmt
  diagram by outline:
    - ifidpjkq
    - waankqfw
    - jdsdgwiw
    - tjauwxie
    - iplzwjka
    - vvfehpso
    - ifdtlhok
    - adfeoero
    - evsagvkm
    - zszjqiyd
    - tpnwmwkn
    - fssqupkw
    - gyebnpap
    - jvqzoiuo
    - kcvwqqwl
    - ozpmotfp
    - wotcrapc
  sources by outline:
    - eskzopjm
  title by outline:
    - prbouvfd
  uses by outline:
    - adfeoero
