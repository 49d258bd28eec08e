omm_format: 1

title: Diff

language: English

written_from:
  - "cmd/diff.go#app.compare c9b59023"
  - "cmd/diff.go#newDiffCommand 71ed5208"
  - "diff/compare.go#Compare 0e0a58ca"
  - "diff/compare.go#Result.compareCode b1f64118"
  - "diff/markdown.go#Result.webFolder deccd73a"
  - "diff/sides.go#named eb6cd5b5"
  - "diff/sides.go#revision eaf951b5"
  - "diff/sides.go#sides 7fd03061"

sequence_parts:
  - compare diff/
  - git internal/repo/

sequence_steps:
  - {from: cli, to: compare, file: cmd/diff.go, name: Compare, in: app.compare, kind: call, label: "Compare(): two sides, and perhaps one element"}
  - {from: compare, to: git, file: diff/markdown.go, name: MergeBase, in: Result.webFolder, kind: call, label: "MergeBase(): find the fork point"}
  - {from: compare, to: git, file: diff/sides.go, name: MapFiles, in: revision, kind: call, label: "MapFiles(): the map as committed"}
  - {from: compare, to: map-store, file: diff/sides.go, name: LoadRun, in: sides, kind: call, label: "LoadRun(): the kept map"}
  - {from: compare, to: map-store, file: diff/sides.go, name: Load, in: named, kind: call, label: "Load(): the map on disk"}
  - {from: compare, to: compare, file: diff/compare.go, name: read, in: Compare, kind: call, label: "side.read(): index each in turn, sharing the cache"}
  - {from: compare, to: evidence, file: diff/compare.go, name: Join, in: Result.compareCode, kind: call, label: "Join(): each map with its own index"}
  - {from: compare, to: compare, file: diff/compare.go, name: mapChanges, in: Result.compareCode, kind: call, label: "mapChanges(): elements and arrows that differ"}
  - {from: compare, to: compare, file: diff/compare.go, name: compareBehaviour, in: Result.compareCode, kind: call, label: "compareBehaviour(): services, routes, tables, settings"}
  - {from: compare, to: compare, file: diff/compare.go, name: codeChanges, in: Result.compareCode, kind: call, label: "codeChanges(): dependencies between parts"}
  - {from: compare, to: compare, file: diff/compare.go, name: compareRuns, in: Compare, kind: call, label: "compareRuns(): compare the maps alone"}
  - {from: compare, to: compare, file: diff/compare.go, name: read, in: Compare, kind: call, label: "side.read(): index the work tree, and compare again"}
  - {from: compare, to: compare, file: diff/compare.go, name: finish, in: Compare, kind: call, label: "finish(): name problems, narrow, hide minor changes"}
  - {from: cli, to: cli, file: cmd/diff.go, name: printDiff, in: newDiffCommand, kind: call, label: "printDiff(): text, unless JSON or Markdown is asked for"}

written:
  description by agent:
    - ioklbnii
  sequence by agent:
    - tzcefmqj
    - rljjvarf
    - ufvsevzx
    - asiwqyiy
    - lzdvxxqd
    - jelcxobr
    - gzegfenm
    - yankodie
    - bgzrxbho
    - ebjrxuki
    - pkduymli
    - hctqihcf
    - qanyxsnq
    - rgzdvqnt
    - pqhsrujt
    - sufyilja
    - ttlnzrro
    - ybnesmwt
    - ebjrxuki
    - hufafupf
    - gzwitacf
    - dfgjdbnd
    - xqtnwyyp
    - fnurywkh
    - zukmkmkg
    - rbsxjwhg
    - upeyopqm
    - kojhwngx
    - xycraixc
    - ybnesmwt
    - ebjrxuki
    - gvffljpm
    - cacydzgb
    - mwgnjbyf
  title by outline:
    - esrircmh
