// Package system reads how the whole runs: its services and their links, its entries, tables and settings.
// All of it comes from the facts of the code and from configuration. Nothing is executed.
package system

import (
	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/index"
)

// Of is the system that an index holds. Do not change it.
func Of(ix *index.Index) *facts.System { return index.Derive(ix, read) }

// Reach says what leads to each symbol, with the handlers of the system's entries among the roots.
func Reach(ix *index.Index) *graph.Reachability {
	return index.Derive(ix, func(ix *index.Index) *graph.Reachability {
		return graph.CallsOf(ix).Reach(Handlers(Of(ix).Entries))
	})
}

// Handlers lists those of some entries.
func Handlers(entries []*facts.Entry) (handlers []*facts.Symbol) {
	for _, entry := range entries {
		if entry.Handler != nil {
			handlers = append(handlers, entry.Handler)
		}
	}
	return handlers
}

// Senders makes the function that lists the requests and messages which set a handler off.
func Senders(ix *index.Index) func(handler *facts.Symbol) []facts.Expr {
	senders := map[*facts.Symbol][]facts.Expr{}
	for call, effects := range Of(ix).Effects {
		for _, effect := range effects {
			for _, handler := range Handlers(effect.Entries) {
				senders[handler] = append(senders[handler], call)
			}
		}
	}
	return func(handler *facts.Symbol) []facts.Expr { return senders[handler] }
}
