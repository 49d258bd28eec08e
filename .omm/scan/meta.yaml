omm_format: 1

title: Scan

language: English

written_from:
  - "cmd/mcp.go#newMCPCommand 4d730ee9"
  - "internal/archmap/store.go#attempt d1b73b0a"
  - "scan/build.go#session.update 6609ac20"
  - "scan/byhand.go#Apply 69816941"
  - "scan/byhand.go#Brief 2dc51a5b"
  - "scan/byhand.go#session.readByHand 7f6d0a1f"
  - "scan/converse.go#conversation.ask 7cbc3ad5"
  - "scan/history.go#moves 843cce22"
  - "scan/scan.go#Outline ce407e3d"
  - "scan/scan.go#load 307f5e72"
  - "scan/scan.go#session.write 24d9dcd5"

sequence_steps:
  - {from: cli, to: scan-loop, file: cmd/mcp.go, name: Run, in: newMCPCommand, kind: call, label: "Run(): scan with the chosen agent and caps"}
  - {from: scan-loop, to: map-store, file: scan/scan.go, name: Load, in: load, kind: call, label: "Load(): read the map while the files are listed"}
  - {from: scan-loop, to: evidence, file: scan/history.go, name: Read, in: moves, kind: call, label: "Read(): index the code and join it to the map"}
  - {from: scan-loop, to: outline, file: scan/scan.go, name: Refresh, in: Outline, kind: call, label: "Refresh(): bring a copy up to date"}
  - {from: scan-loop, to: scan-loop, file: scan/byhand.go, name: plan, in: Brief, kind: call, label: "plan(): translate, draw, revise or go deeper"}
  - {from: scan-loop, to: agent, file: scan/converse.go, name: Ask, in: conversation.ask, kind: call, label: "Ask(): send the brief within the caps"}
  - {from: scan-loop, to: brief-answer, file: scan/byhand.go, name: Read, in: session.readByHand, kind: call, label: "Reader.Read(): excerpts within the budget"}
  - {from: scan-loop, to: agent, file: scan/converse.go, name: Ask, in: conversation.ask, kind: call, label: "Ask(): the brief with the code appended"}
  - {from: scan-loop, to: brief-answer, file: scan/byhand.go, name: Apply, in: Apply, kind: call, label: "Apply(): keep what the code supports"}
  - {from: scan-loop, to: agent, file: scan/converse.go, name: Ask, in: conversation.ask, kind: call, label: "Ask(): one repair, checked the same way"}
  - {from: scan-loop, to: map-store, file: scan/scan.go, name: Update, in: session.write, kind: call, label: "Update(): lock and read the map again"}
  - {from: scan-loop, to: outline, file: scan/scan.go, name: Refresh, in: Outline, kind: call, label: "Refresh(): reconcile the map on disk"}
  - {from: scan-loop, to: scan-loop, file: scan/build.go, name: replay, in: session.update, kind: call, label: "replay(): apply the kept answers again"}
  - {from: map-store, to: map-store, file: internal/archmap/store.go, name: commit, in: attempt, kind: call, label: "commit(): keep the run, then publish"}

written:
  description by agent:
    - viuirgxc
  sequence by agent:
    - tzcefmqj
    - bivgqxve
    - urxagxto
    - hgcdiena
    - jelcxobr
    - sqonwwsz
    - hpvhobyz
    - ypadthdj
    - vebrfbca
    - oyksjwko
    - wemydewb
    - vjzhvpyn
    - ebjrxuki
    - nnglwvho
    - trapkfdc
    - wlatxznd
    - munsdzdw
    - wvifcdgy
    - tghutkum
    - usijhyxd
    - mkgmqkwj
    - finoceyi
    - mnapiblq
    - zzpqasui
    - ccqduxos
    - wsgxcmxg
    - rfctndtv
    - oymqnbnw
    - mnapiblq
    - ybnesmwt
    - ebjrxuki
    - iipmgbhh
    - zbnujlhe
    - iazujydf
    - jpccmusp
    - xwzjctkt
  title by outline:
    - xjknquxu
