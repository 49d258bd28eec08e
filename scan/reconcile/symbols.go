package reconcile

import (
	"cmp"
	"strings"

	"omm/internal/evidence"
)

// followSymbols keeps what the map records of a symbol with it, when it or its file moves.
func (r *refresher) followSymbols() {
	for _, e := range r.m.Elements {
		meta := &e.Meta
		meta.Open = cmp.Or(r.Moved[meta.Open], meta.Open)
		for i, address := range meta.Symbols {
			if meta.Symbols[i] = r.follow(address); strings.HasPrefix(address, meta.Open+"#") {
				meta.Open, _, _ = strings.Cut(meta.Symbols[i], "#")
			}
		}
		for i, entry := range meta.WrittenFrom {
			address, hash := evidence.SplitBasis(entry)
			meta.WrittenFrom[i] = r.follow(address) + " " + hash
		}
		for i, binding := range meta.Participants {
			id, source, _ := strings.Cut(binding, " ")
			meta.Participants[i] = id + " " + cmp.Or(r.Moved[source], r.follow(source))
		}
		for i, c := range meta.Steps {
			if meta.Steps[i].File = cmp.Or(r.Moved[c.File], c.File); c.In != "" {
				meta.Steps[i].File = strings.TrimSuffix(r.follow(c.File+"#"+c.In), "#"+c.In)
			}
		}
	}
}

// follow gives the address that a symbol has now: in the file that its own became, or in the only other that declares its name.
func (r *refresher) follow(address string) string {
	file, name, ok := strings.Cut(address, "#")
	if !ok || evidence.AtAddress(r.ix, address) != nil {
		return address
	}
	if moved := r.Moved[file]; moved != "" {
		return moved + "#" + name
	}
	found := ""
	for _, f := range r.ix.Files {
		for _, s := range f.Symbols {
			if f.Mapped && s.FullName == name && s.Name != "" && found != f.Path {
				if found != "" {
					return address
				}
				found = f.Path
			}
		}
	}
	return cmp.Or(found, file) + "#" + name
}
