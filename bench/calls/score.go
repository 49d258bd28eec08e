// Package calls scores a tool's calls between files against a compiler or type checker.
package calls

import (
	"cmp"
	"fmt"
	"slices"
)

// Site is a call as an oracle sees it. Paths are relative to the repository, with slashes.
type Site struct {
	Line int    `json:"line"`
	Name string `json:"name"` // as written
	// Declared is the target's own name, where an alias or a keyword hides it.
	Declared string `json:"declared,omitempty"`
	// Target is the file that declares what is called, Outside, or empty if the oracle cannot tell.
	Target       string `json:"target,omitempty"`
	Construction bool   `json:"construction,omitempty"`

	unindented bool // in C, a declaration rather than a call
}

// Outside is the target of a call into a library or the language itself.
const Outside = "(outside)"

// Truth holds the call sites of each file that an oracle read.
type Truth map[string][]Site

// Call is a tool's claim that a name on a line calls something that Target declares.
type Call struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Name   string `json:"name"`
	Target string `json:"target"`
}

// edge is what is counted: all calls of one name from one file into another.
type edge struct{ file, name, target string }

func (c Call) edge() edge { return edge{c.File, c.Name, c.Target} }

// Fault is a missed or false edge, at its first call.
type Fault struct {
	Call
	Note string
}

func (f Fault) String() string {
	return fmt.Sprintf("%s:%d: %s -> %s%s", f.File, f.Line, f.Name, f.Target, f.Note)
}

// Score counts edges.
type Score struct {
	Found         int
	Missed, False []Fault
	// Unjudged edges start only at sites that the oracle cannot bind.
	Unjudged int
	// Constructions are the easier part of the oracle's edges, so they are also counted apart.
	Constructions, FoundConstructions int
}

// Score judges the calls that start in the files which the oracle read.
func (t Truth) Score(calls []Call) Score {
	wanted := map[edge]Site{}
	for file, sites := range t {
		for _, site := range sites {
			e := edge{file, site.Name, site.Target}
			if first, seen := wanted[e]; site.Target != "" && site.Target != Outside && site.Target != file && (!seen || site.Line < first.Line) {
				wanted[e] = site
			}
		}
	}
	found, unjudged, wrong := map[edge]bool{}, map[edge]bool{}, map[edge]bool{}
	var score Score
	for _, c := range slices.SortedFunc(slices.Values(calls), byPlace) {
		sites, read := t[c.File]
		if !read || c.Target == c.File {
			continue
		}
		site, isCall := siteOf(sites, c)
		note := " (the oracle sees no call of that name in this file)"
		if isCall {
			c.Name, note = site.Name, " (the oracle says "+site.Target+")"
		}
		_, right := wanted[c.edge()]
		switch {
		case isCall && site.Target == "":
			unjudged[c.edge()] = true
		case right:
			found[c.edge()] = true
		case !wrong[c.edge()]:
			wrong[c.edge()] = true
			score.False = append(score.False, Fault{c, note})
		}
	}
	for e := range unjudged {
		if !found[e] && !wrong[e] {
			score.Unjudged++
		}
	}
	for e, site := range wanted {
		miss := Fault{Call: Call{e.file, site.Line, e.name, e.target}}
		if site.Construction {
			score.Constructions++
			miss.Note = " (construction)"
		}
		if !found[e] {
			score.Missed = append(score.Missed, miss)
		} else if score.Found++; site.Construction {
			score.FoundConstructions++
		}
	}
	slices.SortFunc(score.Missed, func(a, b Fault) int { return byPlace(a.Call, b.Call) })
	return score
}

// siteOf finds the site that a call means. It takes the nearest of that name, as tools
// disagree on the line of a call that spans several; on one line, the one that fits.
func siteOf(sites []Site, c Call) (best Site, ok bool) {
	distance := func(s Site) int { return max(s.Line-c.Line, c.Line-s.Line) }
	for _, s := range sites {
		if s.Name != c.Name && s.Declared != c.Name {
			continue
		}
		fits := s.Target == c.Target || s.Target == "" && best.Target != c.Target
		if !ok || distance(s) < distance(best) || distance(s) == distance(best) && fits {
			best, ok = s, true
		}
	}
	return best, ok
}

func byPlace(a, b Call) int {
	return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Target, b.Target))
}
