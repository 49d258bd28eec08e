omm_format: 1

title: Outline

sources:
  - scan/outline/

loose:
  - "arrows-and-choose -> aside"
  - "arrows-and-choose -> outline-and-class"
  - "arrows-and-choose -> shared-code"
  - "arrows-and-choose -> title"
  - "arrows-and-choose -> tree-and-gathering"
  - "aside -> outline-and-class"
  - "aside -> shared-code"
  - "aside -> tree-and-gathering"
  - "aside -> units-and-surroundings"
  - "describe-and-readme -> aside"
  - "describe-and-readme -> outline-and-class"
  - "describe-and-readme -> shared-code"
  - "describe-and-readme -> title"
  - "describe-and-readme -> tree-and-gathering"
  - "describe-and-readme -> units-and-surroundings"
  - "integrations-and-systems -> arrows-and-choose"
  - "integrations-and-systems -> aside"
  - "integrations-and-systems -> describe-and-readme"
  - "integrations-and-systems -> outline-and-class"
  - "integrations-and-systems -> shared-code"
  - "integrations-and-systems -> title"
  - "integrations-and-systems -> tree-and-gathering"
  - "integrations-and-systems -> units-and-surroundings"
  - "outline-and-class -> aside"
  - "outline-and-class -> describe-and-readme"
  - "outline-and-class -> integrations-and-systems"
  - "outline-and-class -> shared-code"
  - "outline-and-class -> title"
  - "outline-and-class -> tree-and-gathering"
  - "outline-and-class -> units-and-surroundings"
  - "outline-and-class -> wiring-and-flow"
  - "shared-code -> arrows-and-choose"
  - "shared-code -> aside"
  - "shared-code -> outline-and-class"
  - "shared-code -> title"
  - "shared-code -> tree-and-gathering"
  - "shared-code -> wiring-and-flow"
  - "title -> aside"
  - "title -> outline-and-class"
  - "title -> shared-code"
  - "title -> tree-and-gathering"
  - "title -> units-and-surroundings"
  - "tree-and-gathering -> arrows-and-choose"
  - "tree-and-gathering -> aside"
  - "tree-and-gathering -> outline-and-class"
  - "tree-and-gathering -> shared-code"
  - "tree-and-gathering -> title"
  - "tree-and-gathering -> units-and-surroundings"
  - "units-and-surroundings -> aside"
  - "units-and-surroundings -> outline-and-class"
  - "units-and-surroundings -> shared-code"
  - "units-and-surroundings -> title"
  - "units-and-surroundings -> tree-and-gathering"
  - "units-and-surroundings -> wiring-and-flow"
  - "wiring-and-flow -> arrows-and-choose"
  - "wiring-and-flow -> aside"
  - "wiring-and-flow -> describe-and-readme"
  - "wiring-and-flow -> outline-and-class"
  - "wiring-and-flow -> shared-code"
  - "wiring-and-flow -> title"
  - "wiring-and-flow -> tree-and-gathering"
  - "wiring-and-flow -> units-and-surroundings"

written:
  description by outline:
    - rlimjkyo
  diagram by outline:
    - ifidpjkq
    - teoakyfy
    - otgroimn
    - lsfqkend
    - biazagqi
    - xgutdqvz
    - eqjursrh
    - aaujnxlm
    - xdxvtnkh
    - clzhlnac
    - tbcafube
    - adfeoero
    - jvwjjfyk
    - vixyjdhl
    - axhokofh
    - hvclxoaw
    - ilhjpnwg
    - eezwwtkj
    - bwjhztwf
    - wqygpstw
    - lzbjvlxd
    - dvszkxay
    - iaupzpne
    - ahfotiwd
    - hlrygccq
    - tgaadnwa
    - sflszyld
    - jfwgpslo
    - uevxvrzq
    - scmtifpi
    - omavjsno
    - yghvzndz
  sources by outline:
    - urozcpeo
  title by outline:
    - przexzug
  uses by outline:
    - adfeoero
