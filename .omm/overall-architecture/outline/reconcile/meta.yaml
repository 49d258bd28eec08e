omm_format: 1

title: Reconcile

sources:
  - scan/reconcile/

uses:
  - outline

loose:
  - "arrows-and-draw -> partition-and-additions"
  - "arrows-and-draw -> reconcile-and-moves"
  - "arrows-and-draw -> shared-code"
  - "partition-and-additions -> reconcile-and-moves"
  - "partition-and-additions -> shared-code"
  - "reconcile-and-moves -> arrows-and-draw"
  - "reconcile-and-moves -> partition-and-additions"
  - "reconcile-and-moves -> shared-code"
  - "shared-code -> arrows-and-draw"
  - "shared-code -> partition-and-additions"
  - "shared-code -> reconcile-and-moves"

supported:
  - "shared-code -> outline"

links:
  outline: overall-architecture/outline/outline

written:
  description by outline:
    - bmepcuxu
  diagram by outline:
    - ifidpjkq
    - krkibcdq
    - aclldoss
    - dgarubsf
    - dwtarsta
    - mkjlhxjo
    - adfeoero
    - srsnnuuo
    - ssjbvjsd
    - iqlzxjhy
    - xfjylobb
    - kcmyltue
    - msrchidn
    - ecdjoyca
    - owswmsfh
    - bqtmiodi
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - oqbnanaf
  sources by outline:
    - oowauhat
  title by outline:
    - gaxknpvz
  uses by outline:
    - xghvxvim
