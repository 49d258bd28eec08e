omm_format: 2

title: Making a diff

language: English

written_from:
  - "cmd/diff.go#app.compare 2c07e27c"
  - "cmd/diff.go#newDiffCommand 71ed5208"
  - "diff/breaking.go#isSubtype a8423850"
  - "diff/compare.go#Compare 04d1fc38"
  - "diff/compare.go#Result.compareCode eca65386"

sequence_parts:
  - comparison diff/
  - comparison diff/compare.go
  - sides diff/sides.go
  - "behaviour diff/system.go#Result.compareBehaviour"
  - "behaviour diff/system.go#readBehaviour"
  - behaviour diff/exports.go
  - behaviour diff/system.go

sequence_steps:
  - {from: cli, to: comparison, file: cmd/diff.go, name: Compare, in: app.compare, kind: call, label: "Compare(): old side, new side, optional element"}
  - {from: comparison, to: sides, file: diff/compare.go, name: sides, in: Compare, kind: call, label: "sides(): find each side's map and code"}
  - {from: comparison, to: map-store, file: diff/compare.go, name: Load, in: Result.compareCode, kind: call, label: "Load(): borrow the work tree's map for names"}
  - {from: comparison, to: sides, file: diff/compare.go, name: read, in: Compare, kind: call, label: "read(): index its code"}
  - {from: comparison, to: evidence, file: diff/breaking.go, name: Join, in: isSubtype, kind: call, label: "Join(): each map with its own index"}
  - {from: comparison, to: comparison, file: diff/compare.go, name: mapChanges, in: Result.compareCode, kind: call, label: "mapChanges(): compare diagrams and text"}
  - {from: comparison, to: behaviour, file: diff/compare.go, name: readBehaviour, in: Result.compareCode, kind: call, label: "readBehaviour(): both sides at once"}
  - {from: comparison, to: comparison, file: diff/compare.go, name: group, in: Result.compareCode, kind: call, label: "group(): put files into parts"}
  - {from: comparison, to: behaviour, file: diff/compare.go, name: compareBehaviour, in: Result.compareCode, kind: call, label: "compareBehaviour(): what the system gained or lost"}
  - {from: comparison, to: comparison, file: diff/compare.go, name: codeChanges, in: Result.compareCode, kind: call, label: "codeChanges(): dependencies between parts"}
  - {from: comparison, to: comparison, file: diff/compare.go, name: compareRuns, in: Compare, kind: call, label: "compareRuns(): maps and recorded dependencies"}
  - {from: comparison, to: sides, file: diff/compare.go, name: read, in: Compare, kind: call, label: "read(): index the work tree"}
  - {from: comparison, to: comparison, file: diff/compare.go, name: finish, in: Compare, kind: call, label: "finish(): add problems, narrow, hide minor changes"}
  - {from: cli, to: cli, file: cmd/diff.go, name: printDiff, in: newDiffCommand, kind: call, label: "printDiff(): a summary, or everything with --all"}

written:
  description by agent:
    - bgjjsdhb
  sequence by agent:
    - tzcefmqj
    - asiwqyiy
    - ixmwyfsl
    - aeyjbzid
    - hgcdiena
    - pjpfeujq
    - mhhshxxy
    - uzgldgku
    - ppudqfac
    - hufafupf
    - vzdfcfly
    - qlniczhz
    - ybnesmwt
    - nmicopdk
    - afcudrtf
    - ybnesmwt
    - ykzsfevu
    - tankztds
    - tgmobftn
    - yzzkftzi
    - rhytdxer
    - eyhyorsd
    - rbsxjwhg
    - kabsxjnv
    - kojhwngx
    - qbpzrzmq
    - ybnesmwt
    - ebjrxuki
    - ebvsdrdu
    - fxdluqwc
    - ozihcwox
  title by outline:
    - efdwguig
