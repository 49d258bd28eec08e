package reconcile

import (
	"maps"
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/set"
)

// Gone lists the sources and cited files that match nothing any more.
func Gone(v *evidence.View) (sources []string) {
	for _, e := range v.Map.Subtree("") {
		named := slices.Clone(e.Meta.Sources)
		for _, c := range e.Meta.Citations {
			named = append(named, c.File)
		}
		for _, source := range named {
			if !v.Exists(source) {
				sources = append(sources, source)
			}
		}
	}
	return sources
}

// MovesByName stands in for evidence.Moves where there is no history. A file or folder
// that is gone has moved to the one place that has its name.
func MovesByName(v *evidence.View) map[string]string {
	named, seen := map[string][]string{}, map[string]bool{"./": true}
	for _, f := range v.Files(archmap.Overall) {
		for place := f; !seen[place]; place = path.Dir(path.Clean(place)) + "/" {
			named[name(place)], seen[place] = append(named[name(place)], place), true
		}
	}
	claimed := map[string]bool{}
	for _, e := range v.Map.Elements {
		for _, source := range e.Meta.Sources {
			claimed[source] = true
		}
	}
	moved := map[string]string{}
	for _, source := range Gone(v) {
		from := strings.TrimSuffix(source, "*")
		places := slices.DeleteFunc(slices.Clone(named[name(from)]), func(place string) bool { return claimed[place] })
		if len(places) != 1 {
			continue
		}
		for _, file := range v.Mapped(places[0] + source[len(from):]) {
			moved[from+strings.TrimPrefix(file, places[0])] = file
		}
	}
	return moved
}

// name is the last part of a path, with a folder's slash.
func name(place string) string {
	return place[strings.LastIndexByte(strings.TrimSuffix(place, "/"), '/')+1:]
}

// followMoves points sources and citations at the places that their files moved to.
// What only the outline wrote is left to be made anew, as its name comes from the old path.
func (r *refresher) followMoves() {
	if len(r.Moved) == 0 {
		return
	}
	view := r.snapshot()
	old, all := slices.Sorted(maps.Keys(r.Moved)), view.Files(archmap.Overall)
	for _, e := range r.m.Subtree("") {
		for i, c := range e.Meta.Citations {
			if to, ok := r.Moved[c.File]; ok {
				e.Meta.Citations[i].File = to
			}
		}
		kids := r.m.Children(e.Path)
		sources := make([][]string, len(kids))
		for i, kid := range kids {
			sources[i] = kid.Meta.Sources
		}
		owners := evidence.Assign(sources, old)
		for i, kid := range kids {
			if isOutlines(e, archmap.Diagram) && !r.authored(kid) {
				continue
			}
			// A file that left a folder which is still there goes to the owner of its new place, if it has one.
			dead := evidence.NewMatcher(slices.DeleteFunc(slices.Clone(sources[i]), view.Exists))
			own := evidence.NewMatcher(sources[i])
			var files []string
			for j, from := range old {
				to := r.Moved[from]
				mine := owners[j] == i || archmap.Perspective(e.Path) != archmap.Overall && own.Owner(from) == 0
				if mine && (dead.Owner(from) == 0 || view.Owner(e.Path, to) == "") {
					files = append(files, to)
				}
			}
			if len(files) > 0 {
				slices.Sort(files)
				kid.Meta.Sources = set.Sorted(slices.Concat(sources[i], evidence.Compress(files, all)))
			}
		}
	}
}
