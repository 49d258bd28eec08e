omm_format: 1

title: Draw

sources:
  - diagram/convention.go
  - diagram/draw/

uses:
  - er
  - sequence
  - shared-code

loose:
  - "geometry -> layout-and-pack"
  - "layered-and-align -> geometry"
  - "layered-and-align -> layout-and-pack"
  - "layered-and-align -> route-and-loose"
  - "layout-and-pack -> geometry"
  - "layout-and-pack -> layered-and-align"
  - "layout-and-pack -> route-and-loose"
  - "layout-and-pack -> sequence-and-shape"
  - "layout-and-pack -> svg-and-style"
  - "layout-and-pack -> text"
  - "route-and-loose -> geometry"
  - "route-and-loose -> layered-and-align"
  - "route-and-loose -> layout-and-pack"
  - "sequence-and-shape -> geometry"
  - "sequence-and-shape -> layout-and-pack"
  - "sequence-and-shape -> shared-code"
  - "sequence-and-shape -> svg-and-style"
  - "sequence-and-shape -> text"
  - "svg-and-style -> geometry"
  - "svg-and-style -> layout-and-pack"
  - "svg-and-style -> route-and-loose"
  - "svg-and-style -> shared-code"
  - "svg-and-style -> text"

supported:
  - "sequence-and-shape -> shared-code"
  - "svg-and-style -> shared-code"

links:
  shared-code: overall-architecture/diagram/shared-code

written:
  description by outline:
    - tlxmgkad
  diagram by outline:
    - ifidpjkq
    - rslpmwwl
    - lcojwsik
    - ucgbtopv
    - ojyjqiza
    - hlxulruy
    - okikhybu
    - cbauoeyz
    - uadvrdkt
    - adfeoero
    - zutsdcvf
    - unbhzhdz
    - rimjwrjh
    - kqeizkwz
    - iqbtmiwb
    - jclcqtxa
    - qidmbnbv
    - awycrute
    - ejbymfnd
    - wjwgjjkk
    - pikszgdj
    - ggfusavz
    - njscxvjs
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - ssktbbnh
  sources by outline:
    - zaamggfd
    - tkfkgvdw
  title by outline:
    - wvdjljgc
  uses by outline:
    - cdmekufm
    - qrnkcpyg
    - xixxyajk
