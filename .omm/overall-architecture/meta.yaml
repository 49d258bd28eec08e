omm_format: 1

title: Overall architecture

language: English

reach:
  depth: 2
  perspectives: 3

written_from:
  - "internal/agent/backend.go#backend 7fab9d53"
  - "internal/agent/backend.go#backends 87ca75a5"
  - "internal/archmap/store.go#Update c9f66656"
  - "internal/archmap/store.go#transact b8a4dd3e"
  - "internal/index/build.go#Build 28328f27"
  - "internal/lang/language.go#Ecosystem 9aac084c"
  - "internal/system/deploy/yaml.go#repository.yaml d956bf6c"
  - "scan/consult.go#session.consult 24a2babc"
  - "scan/converse.go#conversation.do ec3e6a1f"
  - "scan/memo.go#Options.recall 8e33a295"
  - "scan/reconcile/reconcile.go#Refresh 69875168"
  - "validate/validate.go#mapRules 6c4854d0"
  - "validate/validate.go#textRules e968ff9c"
  - "viewer/page/route.js#go ba8b8807"

citations:
  - {from: agent, to: models, file: internal/agent/anthropic.go, name: api, in: anthropicAPI, kind: http}
  - {from: analysis, to: index, file: internal/graph/calls.go, name: Bind, in: CallsOf, kind: call}
  - {from: cli, to: review, file: cmd/check.go, name: SARIF, in: newCheckCommand, kind: call}
  - {from: cli, to: scan-loop, file: cmd/apply.go, name: Apply, in: newApplyCommand, kind: call}
  - {from: evidence, to: index, file: internal/evidence/dependencies.go, name: File, in: View.Package, kind: call}
  - {from: mcp, to: scan-loop, file: mcp/server.go, name: Outline, in: NewServer, kind: call}
  - {from: outline, to: analysis, file: scan/outline/arrows.go, name: Arrows, in: Outliner.Arrows, kind: call}
  - {from: outline, to: diagram, file: scan/outline/flow.go, name: Section, in: withoutConditions, kind: call}
  - {from: review, to: evidence, file: check/arrows.go, name: Chart, in: checker.arrows, kind: call}
  - {from: review, to: map-store, file: check/arrows.go, name: Conflicted, in: checker.arrows, kind: call}
  - {from: scan-loop, to: agent, file: scan/consult.go, name: Caps, in: session.consult, kind: call}
  - {from: scan-loop, to: brief-answer, file: scan/byhand.go, name: Parse, in: Apply, kind: call}
  - {from: scan-loop, to: evidence, file: scan/build.go, name: Join, in: session.build, kind: call}
  - {from: scan-loop, to: map-store, file: scan/scan.go, name: ListEdits, in: Run, kind: call}
  - {from: scan-loop, to: outline, file: scan/build.go, name: KeepAdditions, in: session.build, kind: call}

written:
  citations by outline:
    - zfsiwtnv
    - ikrfxeux
    - tdvocfma
    - hizripqn
    - aiyawzpm
    - ruasrumm
    - rvdjkoze
    - swdymwat
    - wezmbhzg
    - vfixaozg
    - gbbhomkp
    - fxiowdcs
    - vmmeexqj
    - hzximuts
    - bmsbosca
  concern by agent:
    - vhrowkcn
  constraint by agent:
    - eogypkvx
  context by agent:
    - qkdgvduz
  description by agent:
    - kyjlsukr
  diagram by agent:
    - ifidpjkq
    - xacwnell
    - tnddyuyo
    - junmgayz
    - uepukdxl
    - jkrmlzsv
    - enhpxprt
    - tqqgvcdb
    - lgivvfxl
    - xmpkydmt
    - sjbswtei
    - wncjrgfx
    - aolayupf
    - xqhigecg
    - awhpsmsj
    - adfeoero
    - tglmsual
    - ihprxmlo
    - qkqyldif
    - ysqnlitb
    - qganspwi
    - vcflltjd
    - aipyrdzr
    - xuteppfx
    - kvkkqpks
    - onhfpjgc
    - ecmfainq
    - lfyahfbf
    - xnxdfkdc
    - grloncin
    - euujtguh
    - hywhpkeg
    - uxwsicmw
    - tgxhfjlt
    - zxsjeekm
    - adfeoero
    - mgrftvgg
    - hxoatskw
    - tdyfhwsk
    - adfeoero
    - gbgaoqxt
    - jfvpilon
    - diamdybf
    - milnaxyy
    - vfbweexa
  entities by agent:
    - vuwbmjrt
    - dmjvhftf
    - ewtbddch
    - zrqzfkaz
    - ambnlhtp
    - qgmotcau
    - rvqqrofj
    - bcvicjrm
    - fuerkxjy
    - msvcfcey
    - qgmotcau
    - ouehcbdf
    - tcnjreug
    - aqxwlndu
    - hdfwlodt
    - xwmmiiwy
    - qgmotcau
    - bwwgkqre
    - utxvmmec
    - drildauu
    - eqiaxebs
    - qgmotcau
    - mdgnlhei
    - seqpwhro
    - segkqsqs
    - qgmotcau
    - tyensotu
    - fauugtwb
    - ckbbyfzn
    - cdlelnxr
  guide by agent:
    - rbdjltit
    - adfeoero
    - bkwtnfvi
    - fjypobvf
    - bsbgwbdk
    - bbhnlwoh
    - adfeoero
    - xuepbyxj
    - adfeoero
    - ovsyhcse
    - srcdgoff
    - jwarrwku
    - pwctqdhu
    - zojlqtxw
    - adfeoero
    - vujmhbjh
    - adfeoero
    - bugyyyyz
    - irqayemb
    - tkxtswni
    - nfchtcom
    - adfeoero
    - wreeznoj
    - adfeoero
    - iqmgvznp
    - pojqhesw
    - zgbirkdv
    - lqvxyaio
    - jiedunza
    - djfkzyyp
    - adfeoero
    - chcnxphy
    - adfeoero
    - xiujoclo
    - ponrcjhw
    - qozjmjgx
    - forehqpg
  title by outline:
    - qogtrbrx
