omm_format: 2

title: Scanning

language: English

written_from:
  - "cmd/mcp.go#newMCPCommand 4811e36e"
  - "internal/archmap/store/store.go#attempt d1b73b0a"
  - "scan/build.go#session.update aba789b7"
  - "scan/byhand.go#Apply 8e7a49fa"
  - "scan/byhand.go#Brief 2dc51a5b"
  - "scan/byhand.go#openByHand dc290138"
  - "scan/consult.go#session.consult ea6fcaf1"
  - "scan/converse.go#conversation.ask 7cbc3ad5"
  - "scan/derived.go#Expand a10da128"
  - "scan/derived.go#Write 967941bd"
  - "scan/scan.go#Run 8a33842d"
  - "scan/scan.go#session.write 1e9efdaf"

sequence_steps:
  - {from: cli, to: scan, file: cmd/mcp.go, name: Run, in: newMCPCommand, kind: call, label: "Run(): start the scan"}
  - {from: scan, to: map-store, file: scan/derived.go, name: Load, in: Write, kind: call, label: "Load(): read the map, or start empty"}
  - {from: scan, to: scan, file: scan/scan.go, name: recall, in: Run, kind: call, label: "recall(): look for an identical earlier scan"}
  - {from: scan, to: evidence, file: scan/derived.go, name: Read, in: Expand, kind: call, label: "Read(): index the code and join it to the map"}
  - {from: scan, to: agent-client, file: scan/consult.go, name: Open, in: session.consult, kind: call, label: "Open(): back end with token and cost caps"}
  - {from: scan, to: scan, file: scan/byhand.go, name: start, in: openByHand, kind: call, label: "start(): bring a copy of the map up to date"}
  - {from: scan, to: scan, file: scan/byhand.go, name: plan, in: Brief, kind: call, label: "plan(): translate, draw or revise"}
  - {from: scan, to: agent-client, file: scan/converse.go, name: Ask, in: conversation.ask, kind: call, label: "Ask(): the brief and the code asked for"}
  - {from: scan, to: scan, file: scan/byhand.go, name: Apply, in: Apply, kind: call, label: "Apply(): keep what the facts support"}
  - {from: scan, to: agent-client, file: scan/converse.go, name: Ask, in: conversation.ask, kind: call, label: "Ask(): one repair request"}
  - {from: scan, to: scan, file: scan/build.go, name: replay, in: session.update, kind: call, label: "replay(): apply the outcome to the copy"}
  - {from: scan, to: map-store, file: scan/scan.go, name: Update, in: session.write, kind: call, label: "Update(): change the map under the lock"}
  - {from: scan, to: scan, file: scan/scan.go, name: draft, in: Run, kind: call, label: "draft(): refresh, replay answers, derive deeper levels"}
  - {from: map-store, to: map-store, file: internal/archmap/store/store.go, name: commit, in: attempt, kind: call, label: "commit(): keep the run, stage and publish"}

written:
  description by agent:
    - ktqrzswb
  sequence by agent:
    - tzcefmqj
    - rvxywlde
    - bxadjxrb
    - lzdvxxqd
    - pjpfeujq
    - rrewnfyd
    - uockrhzl
    - rdgrkjbb
    - fufetjhb
    - vpdthxcn
    - rxgmohaw
    - ebjrxuki
    - xejobltw
    - llxdtxwz
    - rgucomia
    - ydkmymdx
    - zrzcwafh
    - mgqlfinb
    - ehlpeput
    - qlvfyqok
    - ojuxtbng
    - mnapiblq
    - legwhibt
    - fgkeymsm
    - ejbnrnwz
    - mnapiblq
    - xjzvfbbk
    - ybnesmwt
    - ebjrxuki
    - nryjhaey
    - hlebohxc
    - gyhsbjvv
    - cdkxwhxg
  title by outline:
    - fknyxspz
