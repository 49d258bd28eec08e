omm_format: 1

title: Map store

open_first: internal/archmap/store.go

sources:
  - internal/archmap/
  - internal/archmap/store.go

written_from:
  - "internal/archmap/decode.go#decode 21267d9a"
  - "internal/archmap/store.go#transact b8a4dd3e"

uses:
  - diagram
  - helpers

loose:
  - "commit-and-swap -> config-and-yaml"
  - "commit-and-swap -> decode"
  - "commit-and-swap -> files-and-folder"
  - "commit-and-swap -> late-saves-and-plan"
  - "commit-and-swap -> runs"
  - "commit-and-swap -> shared-code"
  - "commit-and-swap -> store"
  - "config-and-yaml -> decode"
  - "config-and-yaml -> files-and-folder"
  - "config-and-yaml -> meta"
  - "config-and-yaml -> runs"
  - "config-and-yaml -> shared-code"
  - "config-and-yaml -> store"
  - "decode -> config-and-yaml"
  - "decode -> element-and-map"
  - "decode -> files-and-folder"
  - "decode -> meta"
  - "decode -> runs"
  - "decode -> shared-code"
  - "decode -> store"
  - "edits-and-additions -> decode"
  - "edits-and-additions -> element-and-map"
  - "edits-and-additions -> encode-and-readme"
  - "edits-and-additions -> files-and-folder"
  - "edits-and-additions -> late-saves-and-plan"
  - "edits-and-additions -> meta"
  - "edits-and-additions -> runs"
  - "edits-and-additions -> shared-code"
  - "element-and-map -> meta"
  - "element-and-map -> shared-code"
  - "encode-and-readme -> decode"
  - "encode-and-readme -> element-and-map"
  - "encode-and-readme -> files-and-folder"
  - "encode-and-readme -> meta"
  - "encode-and-readme -> shared-code"
  - "files-and-folder -> config-and-yaml"
  - "files-and-folder -> decode"
  - "files-and-folder -> element-and-map"
  - "files-and-folder -> meta"
  - "files-and-folder -> runs"
  - "files-and-folder -> shared-code"
  - "late-saves-and-plan -> commit-and-swap"
  - "late-saves-and-plan -> decode"
  - "late-saves-and-plan -> files-and-folder"
  - "late-saves-and-plan -> runs"
  - "late-saves-and-plan -> shared-code"
  - "late-saves-and-plan -> store"
  - "meta -> config-and-yaml"
  - "meta -> edits-and-additions"
  - "meta -> element-and-map"
  - "meta -> shared-code"
  - "runs -> commit-and-swap"
  - "runs -> config-and-yaml"
  - "runs -> decode"
  - "runs -> edits-and-additions"
  - "runs -> element-and-map"
  - "runs -> files-and-folder"
  - "runs -> late-saves-and-plan"
  - "runs -> meta"
  - "runs -> shared-code"
  - "runs -> store"
  - "shared-code -> config-and-yaml"
  - "shared-code -> decode"
  - "shared-code -> edits-and-additions"
  - "shared-code -> element-and-map"
  - "shared-code -> files-and-folder"
  - "shared-code -> meta"
  - "store -> commit-and-swap"
  - "store -> config-and-yaml"
  - "store -> decode"
  - "store -> element-and-map"
  - "store -> encode-and-readme"
  - "store -> files-and-folder"
  - "store -> late-saves-and-plan"
  - "store -> runs"
  - "store -> shared-code"

written:
  description by agent:
    - ijlvkiun
  diagram by outline:
    - ifidpjkq
    - keznjatn
    - qytqvqdj
    - kemxbzub
    - pznmzccw
    - wkrxrwut
    - uikdqkca
    - olnwlqoh
    - zzdfalgi
    - ivpinngz
    - pwtdonkm
    - qijyjyya
    - tegorlem
    - adfeoero
    - jeaplzun
    - lfvymkzn
    - swoivpyo
    - ldrktypw
    - letoyjrm
    - soplvvxw
    - cjfmvgkz
    - jxfaakwq
    - zduojlat
    - jfkwqyoh
    - xoargzwc
    - zdkpetpv
    - dsyhgtuz
    - nvoewkvc
    - ztlyhnnu
    - rjbbxdud
    - jugqiquu
    - zbakgzvp
    - xxmaafci
    - gvmnmxfq
    - adfeoero
    - hxoatskw
    - adfeoero
    - kiaikscz
  sources by outline:
    - mamdodme
    - hdbzwlfp
  title by outline:
    - vzytkyys
  uses by outline:
    - faxjvziv
    - lnbybeqj
