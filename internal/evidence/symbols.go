package evidence

import (
	"strings"

	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/index"
)

// Address is how a map names a symbol. Its overloads have the same.
func Address(s *facts.Symbol) string { return s.File.Path + "#" + s.FullName }

// AtAddress lists the symbols that have an address.
func AtAddress(ix *index.Index, address string) (found []*facts.Symbol) {
	// A path may hold "#", and so may a private name in JavaScript.
	for at, c := range address {
		if f := ix.File(address[:at]); c == '#' && f != nil {
			for _, s := range f.Symbols {
				if s.FullName == address[at+1:] && s.Name != "" && s.Kind != facts.Extension {
					found = append(found, s)
				}
			}
		}
	}
	return found
}

// Symbols lists those that an element stands for and that still exist.
func (v *View) Symbols(element string) (found []*facts.Symbol) {
	for _, address := range v.meta(element).Symbols {
		found = append(found, AtAddress(v.Index, address)...)
	}
	return found
}

// CiteExpr is the citation for a call or another use, which holds while its function still has it.
func CiteExpr(e facts.Expr, kind string) archmap.Citation {
	c := archmap.Citation{File: e.File.Path, Name: e.Name(), Kind: kind}
	if e.IsCall() {
		c.Name = e.CalledName()
	}
	if in := e.In().Named(); in != nil {
		c.In = in.FullName
	}
	if e.Op() == facts.String || strings.ContainsAny(c.Name, " \n") {
		c.Name = ""
	}
	return c
}
