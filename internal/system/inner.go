package system

import (
	"cmp"
	"slices"

	"omm/internal/facts"
	"omm/internal/index"
)

// InnerRequest is one that a service sends to itself, as a page does to its server. No link stands for it.
type InnerRequest struct {
	At    facts.Place
	Entry *facts.Entry
	// To is the file that serves it.
	To string
}

// Via is how it is sent, as a link would say.
func (r InnerRequest) Via() string {
	if r.Entry.Kind == facts.HTTP {
		return "http"
	}
	return "rpc"
}

// InnerRequests lists them by their places.
func InnerRequests(ix *index.Index) []InnerRequest { return index.Derive(ix, findInnerRequests) }

func findInnerRequests(ix *index.Index) (all []InnerRequest) {
	s := Of(ix)
	for call, effects := range s.Effects {
		for _, effect := range effects {
			for _, e := range effect.Entries {
				if effect.Kind == facts.Requests && e.Handler != nil && HomeOf(s, call.File.Path) == HomeOf(s, e.Handler.File.Path) {
					all = append(all, InnerRequest{call.Place(), e, e.Handler.File.Path})
				}
			}
		}
	}
	slices.SortFunc(all, func(a, b InnerRequest) int {
		return cmp.Or(cmp.Compare(a.At.File, b.At.File), a.At.Line-b.At.Line, cmp.Compare(a.Entry.String(), b.Entry.String()), cmp.Compare(a.To, b.To))
	})
	return all
}
