omm_format: 2

title: Overall architecture

language: English

reach:
  depth: 2
  perspectives: 4

written_from:
  - "diff/compare.go#Compare 04d1fc38"
  - "diff/compare.go#Result.compareCode eca65386"
  - "internal/index/build.go#Build 277436c3"
  - "internal/lang/builder.go#Builder b888ee89"
  - "mcp/server.go#NewServer 71c85d58"
  - "viewer/page/route.js#go ba8b8807"

citations:
  - {from: agent-client, to: model, file: internal/agent/anthropic.go, name: api, in: anthropicAPI, kind: http}

written:
  citations by outline:
    - zckqxiqv
  constraint by agent:
    - rosvcdvs
  context by agent:
    - yjrhkukk
  description by agent:
    - tvltwxyc
  diagram by agent:
    - ifidpjkq
    - zsggvmtr
    - ydlmilmr
    - xduoveet
    - rjjfzpyf
    - srqhcqsc
    - iqvqzaxz
    - tqqgvcdb
    - mmqqjbvs
    - ehmowzel
    - iiidobqa
    - tgyjqxct
    - utsvgkpt
    - junmgayz
    - adfeoero
    - paisoijm
    - xupxmtkx
    - znolzyox
    - wzlwjfnt
    - dpoxghyl
    - ltpugszx
    - ovbuyaab
    - rfeyqbam
    - sdhcdqyh
    - fdatislk
    - xdksxenk
    - gtjspeqp
    - dcpmhjdj
    - dowkzxme
    - wnrvqmky
    - nbdmfdkf
    - adfeoero
    - mgrftvgg
    - hxoatskw
    - tdyfhwsk
    - adfeoero
    - gbgaoqxt
    - yujifwlf
    - gastbelh
    - milnaxyy
  entities by agent:
    - vuwbmjrt
    - dkqwvrby
    - ysevobnj
    - fuxhezcs
    - nhzihccm
    - qgmotcau
    - bwwgkqre
    - iozecixg
    - fzhslbmq
    - qgmotcau
    - dmjvhftf
    - ylhitgau
    - bxmytbci
    - qgmotcau
    - rvqqrofj
    - gdjpyouc
    - pizvtucp
    - meczxpub
    - qgmotcau
    - qwzssyoh
    - bvyllbvl
    - miavihql
    - jsexcwfe
    - qgmotcau
    - vwwkvtnn
    - tyensotu
  guide by agent:
    - rbdjltit
    - adfeoero
    - zfastiwc
    - dnzhgxjg
    - iirewwfx
    - bvxdauty
    - ufbfybtm
    - adfeoero
    - xuepbyxj
    - adfeoero
    - teseohwl
    - gxgazjyj
    - mshmkhhv
    - haiwdahw
    - pvkxxsdt
    - adfeoero
    - vujmhbjh
    - adfeoero
    - zsavawie
    - uhgwasyv
    - engbpgjd
    - pidzapee
    - adfeoero
    - wreeznoj
    - adfeoero
    - laszcnin
    - cxgsmtts
    - flyaiodd
    - xxzitaak
    - pogilwmp
    - adfeoero
    - chcnxphy
    - adfeoero
    - jkavwmtt
    - ktkubpez
    - kgirfynb
    - izgpmmoc
  title by outline:
    - qogtrbrx
