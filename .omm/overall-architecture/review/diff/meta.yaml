omm_format: 1

title: Diff

sources:
  - diff/

loose:
  - "change-and-maps -> picture-and-diagrams"
  - "code-and-packages -> change-and-maps"
  - "code-and-packages -> grouping-and-files"
  - "code-and-packages -> picture-and-diagrams"
  - "compare-and-sides -> change-and-maps"
  - "compare-and-sides -> code-and-packages"
  - "compare-and-sides -> grouping-and-files"
  - "compare-and-sides -> system-and-exports"
  - "grouping-and-files -> change-and-maps"
  - "grouping-and-files -> code-and-packages"
  - "grouping-and-files -> compare-and-sides"
  - "grouping-and-files -> picture-and-diagrams"
  - "picture-and-diagrams -> change-and-maps"
  - "picture-and-diagrams -> code-and-packages"
  - "picture-and-diagrams -> compare-and-sides"
  - "picture-and-diagrams -> grouping-and-files"
  - "report-and-markdown -> change-and-maps"
  - "report-and-markdown -> code-and-packages"
  - "report-and-markdown -> compare-and-sides"
  - "report-and-markdown -> picture-and-diagrams"
  - "report-and-markdown -> system-and-exports"
  - "system-and-exports -> change-and-maps"
  - "system-and-exports -> compare-and-sides"
  - "system-and-exports -> report-and-markdown"

written:
  description by outline:
    - taxnjpnr
  diagram by outline:
    - ifidpjkq
    - eosnmpic
    - gmefrqtb
    - yzdykgwn
    - phwlwpkq
    - zofddyzo
    - pderkqrj
    - eevvlfip
    - adfeoero
    - zkshwddk
    - oqrgpdzw
    - lqkyozbv
    - kihcnwyi
    - bjghynfc
    - mqcyzsho
    - icujepxc
    - kecswnuj
    - bdzadnoj
    - ndqutpcj
    - irfovcpj
  sources by outline:
    - fruaddly
  title by outline:
    - esrircmh
  uses by outline:
    - adfeoero
