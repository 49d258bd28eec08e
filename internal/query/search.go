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
	"omm/internal/plain"
)

// Hit is one result of a search.
type Hit struct {
	Kind    string  `json:"kind"` // element, file or symbol
	Title   string  `json:"title"`
	Element string  `json:"element"` // for a file or symbol, the one that owns it
	File    string  `json:"file,omitempty"`
	Line    int     `json:"line,omitempty"`
	Text    string  `json:"text,omitempty"`
	Score   float64 `json:"score"`
}

// symbolsEach keeps one file's symbols from filling the results.
const symbolsEach = 2

// candidate is a hit with how well each term matches it.
type candidate struct {
	Hit
	match []float64
	prior float64
}

// Search ranks elements, files and symbols by the words of a question. Rare words count
// for more, names for more than text, and a result with all the words for most.
func Search(v *evidence.View, words string, limit int) []Hit {
	terms := termsOf(words)
	found := slices.Concat(searchElements(v, terms), searchCode(v, terms))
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

	hits, ofFile := []Hit{}, map[string]int{}
	for _, c := range found {
		if c.Kind == "symbol" {
			if ofFile[c.File]++; ofFile[c.File] > symbolsEach {
				continue
			}
		}
		if len(hits) >= limit {
			break
		}
		if c.File != "" {
			c.Element = v.Locate(c.File)
		}
		c.Text = plain.Shorten(plain.Line(c.Text), 160)
		hits = append(hits, c.Hit)
	}
	return hits
}

func searchElements(v *evidence.View, terms terms) (found []candidate) {
	for _, e := range v.Map.Subtree("") {
		match, text := make([]float64, len(terms)), e.Shown(archmap.Description)
		terms.matchName(match, e.Title(), 3)
		terms.matchName(match, e.Name(), 3)
		for _, f := range archmap.Fields {
			if f == archmap.Diagram {
				continue
			}
			if nothingYet := slices.Max(append(match, 0)) == 0; terms.match(match, e.Shown(f), 1.2) && nothingYet {
				text = e.Shown(f)
			}
		}
		if slices.Max(append(match, 0)) > 0 {
			terms.match(match, archmap.Parent(e.Path), 0.8)
			prior := 1.3 + math.Log1p(float64(min(len(v.Files(e.Path)), 30)))/10
			found = append(found, candidate{Hit{Kind: "element", Title: e.Title(), Element: e.Path, Text: plain.Unmarkdown(text)}, match, prior})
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
		terms.matchName(file, strings.TrimSuffix(path.Base(name), path.Ext(name)), 2.5)
		terms.matchName(file, path.Base(path.Dir(name)), 1.8)
		terms.match(file, f.Doc, 1.2)
		matching := 0.0
		for _, s := range f.Symbols {
			clear(match)
			inName := terms.matchName(match, s.Name, 2.5)
			if inDoc := terms.match(match, s.Doc, 0.9); !inName && !inDoc {
				continue
			}
			matching++
			for i := range match {
				file[i], match[i] = max(file[i], match[i]/3), max(match[i], place[i]*0.8)
			}
			prior := 1.0
			if !s.Exported || s.Kind == "const" || s.Kind == "var" {
				prior = 0.8
			}
			found = append(found, candidate{Hit{Kind: "symbol", Title: s.Name, File: name, Line: s.Line, Text: cmp.Or(s.Doc, s.Signature)}, slices.Clone(match), prior})
		}
		if slices.Max(append(file, 0)) > 0 {
			found = append(found, candidate{Hit{Kind: "file", Title: path.Base(name), File: name, Text: f.Doc}, file, 1 + math.Log1p(matching)/8})
		}
	}
	return found
}
