package viewer

import (
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system"
)

// bindSequence gives each participant the element of its name, and each step its line.
func (pr *presenter) bindSequence(f *figure, el *archmap.Element) {
	files := map[string][]string{} // by participant
	for i, n := range f.Nodes {
		id := pr.ParticipantID(el.Path, n.ID)
		for _, path := range []string{archmap.Overall + "/" + id, el.Path + "/" + id} {
			if pr.Map.Has(path) && archmap.Within(path, pr.top) {
				f.Nodes[i].Target, files[n.ID] = path, pr.Files(path)
			}
		}
		for _, binding := range el.Meta.Participants {
			if source, ok := strings.CutPrefix(binding, id+" "); ok {
				files[n.ID] = append(slices.Clip(files[n.ID]), strs.Before(source, "#"))
			}
		}
	}
	if !pr.indexed {
		return
	}
	// latest holds for each participant the last step with a line of its own that it took part in.
	latest, sites := map[string]int{}, pr.StepSites(el.Path)
	for i := range sites {
		step := &f.Edges[i]
		if sites[i].Line <= 1 { // it has no citation, or that of a whole file
			if s := pr.namedBy(step.Label, files[step.To]); s != nil {
				sites[i] = evidence.Site(s.Place())
			}
		}
		if sites[i].File != "" {
			step.siteList = pr.siteList(sites[i:i+1], 1)
			latest[step.From], latest[step.To] = i, i
		} else if near, ok := latest[step.From]; ok {
			step.siteList, step.Near = f.Edges[near].siteList, near+1
		}
	}
}

// namedBy is the function that a step's label names: an entry's handler, or for "save(): …" the only one of that name in the files.
func (pr *presenter) namedBy(label string, files []string) (found *facts.Symbol) {
	name, _, isCall := strings.Cut(label, "(")
	var all []*facts.Symbol
	for _, e := range system.Of(pr.Index).Entries {
		if e.Handler != nil && e.String() == strs.Before(label, ": ") {
			all = append(all, e.Handler)
		}
	}
	for _, path := range files {
		if f := pr.Index.File(path); f != nil && isCall {
			for _, s := range f.Symbols {
				if s.Kind.IsFunction() && s.Name != "" && (s.Name == name || s.FullName == name) {
					all = append(all, s)
				}
			}
		}
	}
	for _, s := range all {
		if found != nil && found != s {
			return nil
		}
		found = s
	}
	return found
}
