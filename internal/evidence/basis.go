package evidence

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/set"
	"omm/internal/trace"
)

// bodyHash is a hash of what some declarations of one name do: their signatures, and the calls, names and constants in
// them with the kinds of block around those. Imports, comments, layout, logging and the names of local variables do not go
// in. For a type it is the signatures of its members.
func bodyHash(ix *index.Index, symbols []*facts.Symbol) string {
	h := xxh3.New()
	add := func(parts ...string) { _, _ = h.WriteString(strings.Join(parts, "\x00") + "\n") }
	for _, s := range symbols {
		add(s.Kind.String(), facts.WithoutLayout(s.Signature))
		if s.Kind.IsType() || s.Kind == facts.Namespace {
			for _, member := range ix.Linker(s.File).Members(s) {
				if member.Exported || member.Kind == facts.Field {
					add(member.Name, facts.WithoutLayout(member.Signature))
				}
			}
			continue
		}
		for _, e := range withoutLogging(s) {
			if add(fmt.Sprint(e.Op()), e.Name()); e.IsCall() {
				for _, block := range e.Blocks() {
					add(e.File.Blocks[block].Kind.String())
				}
			}
		}
	}
	return fmt.Sprintf("%08x", uint32(h.Sum64()))
}

// withoutLogging lists the names, constants and calls in a symbol, other than those of its calls to a logger.
func withoutLogging(s *facts.Symbol) (kept []facts.Expr) {
	for e := range s.File.All() {
		in := e.In()
		for in != nil && in != s {
			in = in.Parent
		}
		switch op := e.Op(); {
		case in == nil, op == facts.Member && e.X().Op() == facts.Imported:
		case e.IsCall() && trace.IsLogCall(e):
			// Its callee and its arguments come right before it.
			first := e.X()
			for first.Op() == facts.Member && first.X().Line() == first.Line() && (first.X().Op() == facts.Member || first.X().Op() == facts.Name) {
				first = first.X()
			}
			kept = slices.DeleteFunc(kept, func(other facts.Expr) bool { return other.Ref >= first.Ref })
		case e.IsCall(), op == facts.Name, op == facts.Member, op == facts.String, op == facts.Literal, op == facts.Pair:
			kept = append(kept, e)
		}
	}
	return kept
}

// Basis is what a map records of the symbols that a text is written from: each one's address and its bodyHash.
func Basis(ix *index.Index, addresses []string) (entries []string) {
	for _, address := range addresses {
		entries = append(entries, address+" "+bodyHash(ix, AtAddress(ix, address)))
	}
	return entries
}

// SplitBasis takes one such entry apart.
func SplitBasis(entry string) (address, hash string) {
	at := max(0, strings.LastIndexByte(entry, ' '))
	return entry[:at], strings.TrimSpace(entry[at:])
}

// ChangedBasis lists the addresses of the symbols that an element's text was written from, and that have changed or are gone.
func (v *View) ChangedBasis(element string) (changed []string) {
	for _, entry := range v.meta(element).WrittenFrom {
		address, hash := SplitBasis(entry)
		if v.bodyHashes.get(address, func() string { return bodyHash(v.Index, AtAddress(v.Index, address)) }) != hash && !slices.Contains(changed, address) {
			changed = append(changed, address)
		}
	}
	return changed
}

// Outdated reports whether the agent wrote an element's text from code that has changed since.
func (v *View) Outdated(element string) bool {
	meta := v.meta(element)
	if len(meta.WrittenFrom) > 0 {
		return len(v.ChangedBasis(element)) > 0
	}
	return meta.InterfaceHash != "" && meta.InterfaceHash != v.InterfaceHash(element)
}

// maxBasis is how many symbols a text is held against. With more, nearly every commit would make it due.
const maxBasis = 16

// RecordBasis notes in an element what the agent's text is written from: the symbols that it stands for, those that its
// text and steps name or, if there are none, its most central functions. Code with no symbols has the hash of its files' interfaces.
func (v *View) RecordBasis(e *archmap.Element) {
	addresses, files := slices.Clone(e.Meta.Symbols), v.Files(e.Path)
	add := func(symbols ...*facts.Symbol) {
		for _, s := range symbols {
			if len(addresses) < maxBasis && !slices.Contains(addresses, Address(s)) && v.InFocus(s.File.Path) {
				addresses = append(addresses, Address(s))
			}
		}
	}
	for _, c := range e.Meta.Steps {
		add(AtAddress(v.Index, c.File+"#"+c.In)...)
	}
	for _, f := range archmap.Fields {
		if !f.IsDiagram() && e.Author(f) == archmap.Agent {
			add(VocabularyOf(v.Index).Symbols(e.Fields[f], files)...)
		}
	}
	const fallback = 2
	for i, central := 0, trace.Rank(v.Index).Central; archmap.Depth(e.Path) > 1 && len(addresses) < fallback && i < len(central); i++ {
		if set.Has(files, central[i].File.Path) && !central[i].Is(facts.InFunction) {
			add(central[i])
		}
	}
	if e.Meta.WrittenFrom, e.Meta.InterfaceHash = Basis(v.Index, set.Sorted(addresses)), ""; len(addresses) == 0 && archmap.Depth(e.Path) > 1 && len(files) > 0 {
		e.Meta.InterfaceHash = v.InterfaceHash(e.Path)
	}
}
