// Package query answers a newcomer's questions from the map and the index.
package query

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/paths"
	"omm/internal/plain"
	"omm/internal/system"
	"omm/internal/words"
)

// Hit is one result of a search.
type Hit struct {
	Kind    string  `json:"kind"` // element, file, symbol, entry, table, setting or service
	Title   string  `json:"title"`
	Element string  `json:"element"` // for a file or symbol, the one that owns it
	File    string  `json:"file,omitempty"`
	Line    int     `json:"line,omitempty"`
	Text    string  `json:"text,omitempty"`
	Score   float64 `json:"score"`
}

// candidate is a hit with how well each term matches it.
type candidate struct {
	Hit
	match []float64
	prior float64
	// symbol is set for a hit of that kind.
	symbol *facts.Symbol
}

const (
	// A name says what a thing is. The names on the map were chosen for readers, so they count most.
	inElementName, inFactName, inCodeName, inFolderName = 3, 2.8, 2.5, 1.8
	// Text mentions much that it is not about, and a symbol's doc or a fact's details more so than a summary.
	inSummary, inDetails = 1.2, 0.9
	// A word of what holds a result only tells it from its namesakes.
	inParent = 0.8
	// maxHitText is two lines of a terminal.
	maxHitText = 160
)

// Search ranks elements, files and symbols by the words of a question. Rare words count
// for more, names for more than text, and a result with all the words for most.
func Search(v *evidence.View, question string, limit int) []Hit {
	terms := termsOf(question)
	found := slices.Concat(searchElements(v, terms), searchCode(v, terms), searchSystem(v, terms))
	holders := make([]int, len(terms))
	for _, c := range found {
		for i, m := range c.match {
			if m > 0 {
				holders[i]++
			}
		}
	}
	for i, c := range found {
		sum, matched := 0.0, 0.0
		for t, m := range c.match {
			if m > 0 {
				sum += m * math.Log(2+float64(len(v.Index.Files))/float64(holders[t]))
				matched++
			}
		}
		found[i].Score = math.Round(100*sum*c.prior*matched/float64(len(terms))) / 100
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(b.Score, a.Score) })

	exact, last := exactSymbols(v, strings.TrimSpace(question))
	found = append(found, last...)
	for i := range exact {
		if len(found) > 0 {
			exact[i].Score = found[0].Score + 1
		}
	}

	hits := []Hit{}
	for _, c := range pick(v, exact, found, limit) {
		if c.File != "" {
			c.Element = v.Locate(c.File)
		}
		c.Text = plain.Shorten(plain.Line(c.Text), maxHitText)
		hits = append(hits, c.Hit)
	}
	return hits
}

func searchElements(v *evidence.View, terms terms) (found []candidate) {
	for _, e := range v.Map.Subtree("") {
		match, text := make([]float64, len(terms)), e.Shown(archmap.Description)
		terms.matchName(match, e.Title(), inElementName)
		terms.matchName(match, e.Name(), inElementName)
		for _, f := range archmap.Fields {
			if f.IsDiagram() {
				continue
			}
			if nothingYet := slices.Max(append(match, 0)) == 0; terms.match(match, e.Shown(f), inSummary) && nothingYet {
				text = e.Shown(f)
			}
		}
		if slices.Max(append(match, 0)) > 0 {
			terms.match(match, archmap.Parent(e.Path), inParent)
			prior := 1.3 + math.Log1p(float64(min(len(v.Files(e.Path)), 30)))/10
			found = append(found, candidate{Hit{Kind: "element", Title: e.Title(), Element: e.Path, Text: plain.Unmarkdown(text)}, match, prior, nil})
		}
	}
	return found
}

func searchCode(v *evidence.View, terms terms) (found []candidate) {
	match := make([]float64, len(terms))
	for _, name := range v.Files(archmap.Overall) {
		f := v.Index.File(name)
		place := make([]float64, len(terms))
		terms.match(place, name, 1)
		file := slices.Clone(place)
		terms.matchName(file, strings.TrimSuffix(path.Base(name), path.Ext(name)), inCodeName)
		terms.matchName(file, path.Base(path.Dir(name)), inFolderName)
		terms.match(file, f.Doc, inSummary)
		matching, standing := 0.0, 1.0
		if f.Role == facts.Generated || paths.InFolderFor(name, ^paths.Purpose(0)) {
			standing = besideProduct
		}
		for _, s := range f.Symbols {
			if s.Name == "" || s.Kind == facts.Field || s.Kind == facts.Extension || s.Is(facts.Constructor) {
				continue
			}
			clear(match)
			// A member that matches by its type's name alone says no more than the type does.
			inName := terms.match(match, s.Name, 0) && terms.matchName(match, s.FullName, inCodeName)
			if inDoc := terms.match(match, s.Doc, inDetails); !inName && !inDoc {
				continue
			}
			terms.match(match, s.FullName, 1)
			matching++
			for i := range match {
				file[i], match[i] = max(file[i], match[i]/3), max(match[i], place[i]*inParent)
			}
			found = append(found, candidate{symbolHit(s), slices.Clone(match), standing * sizePrior(s), s})
		}
		if slices.Max(append(file, 0)) > 0 {
			found = append(found, candidate{Hit{Kind: "file", Title: path.Base(name), File: name, Text: f.Doc}, file, standing * (1 + math.Log1p(matching)/8), nil})
		}
	}
	return found
}

// besideProduct is what a match is worth in an example, a tool or generated code.
const besideProduct = 0.6

// sizePrior prefers the code that does the thing to what only names it: from 0.6 for a declaration to 1.4 for 64 lines.
func sizePrior(s *facts.Symbol) float64 {
	if s.Is(facts.Abstract|facts.InFunction) || s.Kind == facts.Const || s.Kind == facts.Var {
		return 0.6
	}
	return 0.65 + math.Log2(float64(min(s.EndLine-s.Line+1, 64)))/8
}

func symbolHit(s *facts.Symbol) Hit {
	return Hit{Kind: "symbol", Title: s.FullName, File: s.File.Path, Line: s.Line, Text: cmp.Or(s.Doc, s.Signature), Score: 1}
}

// exactSymbols lists the symbols whose very name was asked for, in any case. The fields and tests that
// have a plain word for a name come last, as they would crowd out what it is about.
func exactSymbols(v *evidence.View, name string) (found, last []candidate) {
	isWord := len(slices.Collect(words.Split(name))) == 1
	var minor []candidate
	for _, f := range v.Index.Files {
		for _, s := range f.Symbols {
			if s.Kind == facts.Extension || s.Name == "" || !strings.EqualFold(s.Name, name) && !strings.EqualFold(s.FullName, name) {
				continue
			}
			c := candidate{Hit: symbolHit(s), prior: sizePrior(s), symbol: s}
			if s.Name == name || s.FullName == name {
				c.prior++
			}
			if f.Mapped && s.Kind != facts.Field {
				found = append(found, c)
			} else {
				minor = append(minor, c)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b candidate) int { return cmp.Compare(b.prior, a.prior) })
	if isWord {
		return found, minor[:min(len(minor), symbolsEach)]
	}
	return append(found, minor...), nil
}

func searchSystem(v *evidence.View, terms terms) (found []candidate) {
	add := func(kind, title, text string, at facts.Place) {
		if match := make([]float64, len(terms)); terms.matchName(match, title, inFactName) {
			terms.match(match, kind+" "+text, inDetails)
			found = append(found, candidate{Hit{Kind: kind, Title: title, File: at.File, Line: at.Line, Text: text}, match, 1.1, nil})
		}
	}
	s := system.Of(v.Index)
	for _, e := range s.Entries {
		var handler string
		if e.Handler != nil {
			handler = graph.Name(e.Handler)
		}
		add("entry", e.String(), handler, e.Place)
	}
	for _, t := range s.Tables {
		add("table", t.Name, strings.Join(t.Columns, ", "), t.Place)
	}
	for _, setting := range s.Settings {
		add("setting", setting.Name, string(setting.Kind), setting.Place)
	}
	for _, service := range s.Services {
		add("service", service.Name, cmp.Or(service.Product, service.Dir), service.Place)
	}
	return found
}
