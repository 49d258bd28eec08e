omm_format: 2

title: Code to facts

language: English

written_from:
  - "internal/index/build.go#Build 277436c3"

sequence_parts:
  - build internal/index/build.go
  - roles internal/index/roles.go
  - roles internal/index/scope.go
  - parsing internal/index/parse.go
  - parsing internal/index/included.go
  - parsing internal/index/cache.go
  - language-rules internal/lang/
  - index-result internal/index/index.go
  - index-result internal/index/mapped.go
  - index-result internal/index/deps.go

sequence_steps:
  - {from: build, to: file-source, file: internal/index/build.go, name: List, in: Build, kind: call, label: "List(): files of the work tree or revision"}
  - {from: build, to: roles, file: internal/index/build.go, name: newScope, in: Build, kind: call, label: "newScope(): include and exclude patterns"}
  - {from: build, to: language-rules, file: internal/index/build.go, name: OfFile, in: Build, kind: call, label: "OfFile(): pick its language"}
  - {from: build, to: roles, file: internal/index/build.go, name: byPath, in: Build, kind: call, label: "byPath(): give it a first role"}
  - {from: build, to: parsing, file: internal/index/build.go, name: parseAll, in: Build, kind: call, label: "parseAll(): each file's facts, cached or parsed"}
  - {from: build, to: parsing, file: internal/index/build.go, name: takeIncluded, in: Build, kind: call, label: "takeIncluded(): files that this wave includes"}
  - {from: build, to: roles, file: internal/index/build.go, name: byContent, in: Build, kind: call, label: "byContent(): settle each role"}
  - {from: build, to: build, file: internal/index/build.go, name: resolveImports, in: Build, kind: call, label: "resolveImports(): find what each import names"}
  - {from: build, to: roles, file: internal/index/build.go, name: promoteImported, in: Build, kind: call, label: "promoteImported(): revise roles by imports"}
  - {from: build, to: roles, file: internal/index/build.go, name: apply, in: Build, kind: call, label: "apply(): keep the files in scope"}
  - {from: build, to: language-rules, file: internal/index/build.go, name: Skip, in: Build, kind: call, label: "Skip(): record files with problems"}
  - {from: build, to: index-result, file: internal/index/build.go, name: Bind, in: Build, kind: call, label: "Bind(): bind names and calls"}
  - {from: build, to: index-result, file: internal/index/build.go, name: mapFiles, in: Build, kind: call, label: "mapFiles(): mark the files that the map covers"}

written:
  description by agent:
    - muobfwhd
  sequence by agent:
    - tzcefmqj
    - ylqsxkai
    - hinuwfez
    - esowvhyg
    - qetyyjam
    - iolougtt
    - ojuwqdjq
    - rllnevep
    - ypamrphh
    - ibvhkmcu
    - ypqptcyj
    - bttzwxuj
    - ebjrxuki
    - rndsfgan
    - lvrgxqwa
    - pytinizp
    - lspldbel
    - ebjrxuki
    - lgbhqrsq
    - npvhtxgl
    - ainnqtmn
    - ebjrxuki
    - smphkuxt
    - xwhublrm
    - bsaresbd
    - iswlogdk
    - xgffcwhy
    - ebjrxuki
    - cusjcjqy
  title by outline:
    - xjrnmyjq
