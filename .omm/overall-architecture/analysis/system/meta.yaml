omm_format: 1

title: System

sources:
  - internal/system/

uses:
  - the-graph

supported:
  - "program -> the-graph"
  - "system-core -> the-graph"
  - "trace -> system-core"

links:
  the-graph: overall-architecture/analysis/the-graph
  trace: overall-architecture/analysis/trace

written:
  description by outline:
    - drsburag
  diagram by outline:
    - ifidpjkq
    - vtqiuaex
    - sxbgqjbj
    - rinubgag
    - vysonlfm
    - bjududeo
    - blsqmxad
    - nwanmklz
    - vduxwfya
    - vtqugicd
    - bkatrlny
    - skbqhhuv
    - adfeoero
    - newomeiz
    - bazhpngy
    - upkhbdgj
    - xybyyfts
    - ghbqeohq
    - aultwpot
    - wingcsnn
    - ggvccmnv
    - aciwlkii
    - kvjacjpy
    - rlonbynw
    - hdqlihyf
    - btcukfio
    - wpfykfmg
    - adfeoero
    - tdyfhwsk
    - adfeoero
    - ivdzfwzw
    - fikworia
  sources by outline:
    - wjwpnwfm
  title by outline:
    - bgnzhhuq
  uses by outline:
    - ozqqzuio
