# The files that each element owns. Edit this file and run `omm scan`,
# or use `omm move`, `omm rename`, `omm merge` and `omm split`.

omm_format: 2

overall-architecture/agent-client:
  title: Agent client
  open_first: internal/agent/client.go
  sources:
    - internal/agent/
    - internal/agent/client.go
  uses:
    - support

overall-architecture/checks:
  title: Checks
  drawn: false
  sources:
    - check/
    - internal/finding/
    - validate/
  uses:
    - evidence
    - file-source
    - indexer
    - map-store
    - queries
    - rendering
    - support
    - system-facts

overall-architecture/cli:
  title: Command line
  open_first: cmd/scan.go
  sources:
    - cmd/
    - cmd/scan.go
    - main.go
  uses:
    - agent-client
    - checks
    - diff
    - evidence
    - file-source
    - indexer
    - map-store
    - mcp-server
    - queries
    - rendering
    - scan
    - support
    - system-facts
    - viewer

overall-architecture/diff:
  title: Diff
  open_first: diff/compare.go
  sources:
    - diff/
    - diff/compare.go
  uses:
    - evidence
    - file-source
    - indexer
    - map-store
    - queries
    - rendering
    - support
    - system-facts

overall-architecture/diff/behaviour:
  title: Behaviour
  open_first: diff/system.go
  sources:
    - diff/exports.go
    - diff/system.go
  code_symbols:
    - "diff/system.go#Result.compareBehaviour"
    - "diff/system.go#readBehaviour"
  uses:
    - changes
    - comparison

overall-architecture/diff/changes:
  title: Changes
  open_first: diff/change.go
  sources:
    - diff/change.go

overall-architecture/diff/comparison:
  title: Comparison
  open_first: diff/compare.go
  sources:
    - diff/
    - diff/compare.go
  uses:
    - behaviour
    - changes
    - sides

overall-architecture/diff/sides:
  title: Sides
  open_first: diff/sides.go
  sources:
    - diff/sides.go
  uses:
    - comparison

overall-architecture/evidence:
  title: Evidence
  open_first: internal/evidence/view.go
  sources:
    - internal/evidence/
    - internal/evidence/view.go
  uses:
    - file-source
    - indexer
    - map-store
    - queries
    - rendering
    - support
    - system-facts

overall-architecture/file-source:
  title: File source
  open_first: internal/repo/source.go
  sources:
    - internal/repo/
    - internal/repo/source.go
  uses:
    - support

overall-architecture/indexer:
  title: Indexer
  open_first: internal/index/build.go
  sources:
    - internal/facts/
    - internal/index/
    - internal/index/build.go
    - internal/lang/
    - internal/link/
  uses:
    - file-source
    - support

overall-architecture/indexer/fact-builder:
  title: Fact builder
  open_first: internal/lang/builder.go
  sources:
    - internal/lang/builder.go
    - internal/lang/expressions.go
  uses:
    - facts
    - languages

overall-architecture/indexer/fact-cache:
  title: Fact cache
  open_first: internal/index/cache.go
  sources:
    - internal/index/cache.go
    - internal/index/pack.go
    - internal/index/record.go
  uses:
    - facts
    - index-builder

overall-architecture/indexer/facts:
  title: Facts
  open_first: internal/facts/file.go
  sources:
    - internal/facts/
    - internal/facts/file.go

overall-architecture/indexer/index-builder:
  title: Index builder
  open_first: internal/index/build.go
  sources:
    - internal/index/
    - internal/index/build.go
  uses:
    - fact-builder
    - fact-cache
    - facts
    - languages
    - linker

overall-architecture/indexer/languages:
  title: Languages
  open_first: internal/lang/language.go
  sources:
    - internal/lang/
    - internal/lang/language.go
  uses:
    - fact-builder
    - facts
    - linker

overall-architecture/indexer/linker:
  title: Linker
  open_first: internal/link/evaluate.go
  sources:
    - internal/link/
    - internal/link/evaluate.go
  uses:
    - facts

overall-architecture/map-store:
  title: Map store
  open_first: internal/archmap/store/commit.go
  sources:
    - internal/archmap/
    - internal/archmap/store/commit.go
  uses:
    - rendering
    - support

overall-architecture/mcp-server:
  title: MCP server
  open_first: mcp/server.go
  sources:
    - mcp/
    - mcp/server.go
  uses:
    - diff
    - evidence
    - map-store
    - queries
    - scan
    - support

overall-architecture/model:
  title: Model

overall-architecture/queries:
  title: Queries
  open_first: internal/query/search.go
  sources:
    - internal/graph/
    - internal/query/
    - internal/query/search.go
    - internal/trace/
  uses:
    - evidence
    - indexer
    - map-store
    - rendering
    - support
    - system-facts

overall-architecture/rendering:
  title: Rendering
  drawn: false
  sources:
    - diagram/
    - internal/export/
    - internal/pages/
  uses:
    - evidence
    - map-store
    - queries
    - support

overall-architecture/scan:
  title: Scan
  open_first: scan/scan.go
  sources:
    - scan/
    - scan/scan.go
  uses:
    - agent-client
    - evidence
    - file-source
    - indexer
    - map-store
    - queries
    - rendering
    - support
    - system-facts

overall-architecture/scan/agent-loop:
  title: Agent loop
  open_first: scan/consult.go
  sources:
    - scan/consult.go
    - scan/converse.go
    - scan/plan.go
    - scan/sizes.go
  uses:
    - answer-check
    - brief
    - other-code
    - reconcile
    - regroup
    - session

overall-architecture/scan/answer-check:
  title: Answer check
  open_first: scan/answer/apply.go
  sources:
    - scan/answer/
    - scan/answer/apply.go
  uses:
    - outline
    - reconcile

overall-architecture/scan/brief:
  title: Brief
  open_first: scan/brief/brief.go
  sources:
    - scan/brief/
    - scan/brief/brief.go
  uses:
    - answer-check
    - reconcile

overall-architecture/scan/other-code:
  title: Other code
  drawn: false
  sources:
    - scan/derived.go
    - scan/derived_cache.go
    - scan/form_errors.go
    - scan/history.go
    - scan/options.go
    - scan/scrub.go
  uses:
    - agent-loop
    - answer-check
    - brief
    - outline
    - reconcile
    - session

overall-architecture/scan/outline:
  title: Outline
  open_first: scan/outline/outline.go
  sources:
    - scan/outline/
    - scan/outline/outline.go

overall-architecture/scan/reconcile:
  title: Reconcile
  open_first: scan/reconcile/reconcile.go
  sources:
    - scan/reconcile/
    - scan/reconcile/reconcile.go
  uses:
    - outline

overall-architecture/scan/regroup:
  title: Regroup
  open_first: scan/regroup/edits.go
  sources:
    - scan/regroup/
    - scan/regroup/edits.go
    - scan/regrouping.go
  uses:
    - answer-check
    - other-code
    - outline
    - reconcile
    - session

overall-architecture/scan/session:
  title: Session
  open_first: scan/scan.go
  sources:
    - scan/build.go
    - scan/byhand.go
    - scan/memo.go
    - scan/receipt.go
    - scan/scan.go
  uses:
    - agent-loop
    - answer-check
    - brief
    - other-code
    - outline
    - reconcile
    - regroup

overall-architecture/support:
  title: Support
  drawn: false
  sources:
    - internal/atomicfile/
    - internal/parallel/
    - internal/paths/
    - internal/plain/
    - internal/readme/
    - internal/secret/
    - internal/set/
    - internal/settings/
    - internal/strs/
    - internal/words/
    - skills/
  uses:
    - agent-client
    - indexer

overall-architecture/system-facts:
  title: System facts
  open_first: internal/system/read.go
  sources:
    - internal/system/
    - internal/system/read.go
  uses:
    - indexer
    - queries
    - support

overall-architecture/viewer:
  title: Viewer
  open_first: viewer/server.go
  sources:
    - viewer/
    - viewer/server.go
  uses:
    - diff
    - evidence
    - file-source
    - indexer
    - map-store
    - queries
    - rendering
    - support
    - system-facts
