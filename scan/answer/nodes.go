package answer

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/set"
	"omm/scan/reconcile"
)

// nodes gives the nodes their final ids. It joins those that were given the same one,
// and keeps apart those that only come out alike, as "c++" and "c#" do.
func (ap *applier) nodes(given []Node) (nodes []Node) {
	at, taken := map[string]int{}, map[string]bool{}
	for _, n := range given {
		name := cmp.Or(n.ID, n.Title)
		if i, again := at[aliasKey(ap.e.Path, name)]; again {
			nodes[i].Sources = append(slices.Clip(nodes[i].Sources), n.Sources...)
			continue
		}
		if n.ID = ap.id(ap.e.Path, name); taken[n.ID] {
			n.ID = diagram.FreeID(fmt.Sprint(n.ID, "-", len(nodes)+1), func(id string) bool { return taken[id] })
		}
		at[aliasKey(ap.e.Path, name)], taken[n.ID] = len(nodes), true
		nodes = append(nodes, n)
	}
	// An arrow may name a node by its title.
	for _, n := range nodes {
		if n.Title != "" && !taken[ap.id(ap.e.Path, n.Title)] {
			ap.aliases[aliasKey(ap.e.Path, n.Title)] = n.ID
		}
	}
	for key, i := range at {
		ap.aliases[key] = nodes[i].ID
	}
	return nodes
}

// holdCode reports whether any node stands for some of the element's code, and else says why each does not.
// A drawing of none of it must not take the place of the outline's.
func (ap *applier) holdCode(nodes []Node) bool {
	v, trial := ap.view(), *ap
	for _, n := range nodes {
		if c := trial.resolve(v, n); len(c.symbols) > 0 || slices.ContainsFunc(c.sources, func(source string) bool { return !v.IsProse(source) }) {
			return true
		}
	}
	ap.report = trial.report
	return false
}

// group makes the element's children those that the nodes describe. With anew,
// they take the place of the outline's; children that hold a person's words stay either way.
func (ap *applier) group(nodes []Node, chart *diagram.Flowchart, anew bool) {
	before := ap.code.With(ap.m.Clone())
	if anew {
		ap.dropOutline()
	}
	var claims []claim
	room := reconcile.MaxNodes(ap.e.Path) - len(slices.DeleteFunc(ap.m.Children(ap.e.Path), func(kid *archmap.Element) bool { return kid.Meta.Undrawn }))
	for _, n := range nodes {
		c := ap.resolve(before, n)
		c.isNew = ap.m.Elements[ap.e.Path+"/"+n.ID] == nil
		outside := len(n.Sources) == 0 && n.Kind != "" && n.Kind != minor || n.Kind == "external"
		switch {
		case !c.isNew:
		case c.isEmpty() && !outside:
			if len(n.Sources) == 0 {
				ap.fail([]string{n.ID}, `node %s has no sources; give some, or kind "external"`, n.ID)
			}
			continue
		case n.Kind == minor:
		case room <= 0:
			ap.fail([]string{n.ID}, "node %s is one more than %d", n.ID, reconcile.MaxNodes(ap.e.Path))
			continue
		default:
			room--
		}
		if claims = append(claims, c); n.Kind != "" {
			ap.m.Ensure(ap.e.Path + "/" + n.ID).Meta.Undrawn = n.Kind == minor
		}
	}
	for _, c := range claims {
		kid := ap.m.Ensure(ap.e.Path + "/" + c.id)
		kid.Meta.Packages = union(kid.Meta.Packages, c.packages)
		kid.Meta.Symbols, kid.Meta.Services = union(kid.Meta.Symbols, c.symbols), union(kid.Meta.Services, c.services)
		if kid.Meta.Open == "" && !kid.Meta.Undrawn {
			kid.Meta.Open = c.open
		}
		if !kid.Edits.Sources {
			kid.Meta.Sources = union(kid.Meta.Sources, c.sources)
		}
	}
	if archmap.Perspective(ap.e.Path) == archmap.Overall {
		if ap.share(before, claims); anew {
			ap.placeRest(before)
		}
	}
	for _, c := range claims {
		if kid := ap.m.Elements[ap.e.Path+"/"+c.id]; kid != nil && !kid.Meta.Undrawn && reconcile.NodeAt(chart, c.id) < 0 {
			chart.Nodes = append(chart.Nodes, diagram.Node{ID: c.id, Label: c.id})
		}
	}
}

// share gives each of the element's files to one child. The most specific source wins, but a child with
// a person's words keeps its files, and a node takes what it names from those that the answer does not mention.
func (ap *applier) share(before *evidence.View, claims []claim) {
	files, kids := before.Files(ap.e.Path), ap.m.Children(ap.e.Path)
	held, asked, pinned := make([][]string, len(kids)), make([][]string, len(kids)), map[string]int{}
	isNew := make([]bool, len(kids))
	for i, kid := range kids {
		held[i] = kid.Meta.Sources
		if c := slices.IndexFunc(claims, func(c claim) bool { return c.id == kid.Name() }); c >= 0 && !kid.Edits.Sources {
			asked[i], isNew[i] = claims[c].sources, claims[c].isNew
		}
		if reconcile.Holds(ap.m, kid.Path, archmap.Person) {
			pinned[kid.Path] = i
		}
	}
	holders, askers := evidence.Assign(held, files), evidence.Assign(asked, files)
	owned, asGiven := make([][]string, len(kids)), true
	for i, file := range files {
		owner := holders[i]
		if keeper, ok := pinned[before.Owner(ap.e.Path, file)]; ok {
			owner = keeper
		} else if a := askers[i]; a >= 0 && (isNew[a] || slices.Contains(asked[a], file)) {
			owner = a
		}
		if owner >= 0 {
			owned[owner] = append(owned[owner], file)
		}
		asGiven = asGiven && owner == holders[i]
	}
	for i, kid := range kids {
		if !asGiven && !kid.Edits.Sources {
			prose := slices.DeleteFunc(slices.Clone(held[i]), func(s string) bool { return !before.IsProse(s) })
			kid.Meta.Sources = union(prose, evidence.Compress(owned[i], files))
		}
	}
	for i, kid := range kids {
		if _, keep := pinned[kid.Path]; keep || owned[i] != nil || held[i] == nil || ap.view().OwnsProse(kid.Path) {
			continue
		}
		if len(kid.Meta.Symbols) > 0 {
			kid.Meta.Sources = nil
			continue
		}
		ap.m.Remove(kid.Path)
		if asked[i] != nil {
			ap.fail([]string{kid.Name()}, "other nodes own all the files of node %s; here a file has one owner, so name its symbols", kid.Name())
		}
	}
}

// placeRest gives each file that the answer leaves out to the node that has its folder or a symbol in it, or else to one that is not drawn.
func (ap *applier) placeRest(before *evidence.View) {
	files, kids := before.Files(ap.e.Path), ap.m.Children(ap.e.Path)
	sources := make([][]string, len(kids))
	for i, kid := range kids {
		sources[i] = kid.Meta.Sources
	}
	if ap.e.Path != archmap.Overall && slices.Concat(sources...) == nil {
		return // its nodes are steps, and the files stay its own
	}
	const several = -1
	holders, owners := map[string]int{}, evidence.Assign(sources, files)
	hold := func(place string, kid int) {
		if other, ok := holders[place]; ok && other != kid {
			kid = several
		}
		holders[place] = kid
	}
	for i, file := range files {
		if owners[i] >= 0 {
			hold(path.Dir(file), owners[i])
		}
	}
	for i, kid := range kids {
		for _, s := range ap.view().Symbols(kid.Path) {
			if _, ok := holders[s.File.Path]; !ok {
				holders[s.File.Path] = i
			}
			hold(path.Dir(s.File.Path), i)
		}
	}
	gained := map[int][]string{}
	for i, file := range files {
		kid, ok := holders[file]
		if !ok && path.Dir(file)+"/" != cmp.Or(evidence.CommonFolder(files), "./") {
			kid, ok = holders[path.Dir(file)]
		}
		if !ok || kid >= 0 && kids[kid].Edits.Sources {
			kid = several
		}
		if owners[i] < 0 {
			gained[kid] = append(gained[kid], file)
		}
	}
	for i, rest := range gained {
		if i != several {
			kids[i].Meta.Sources = union(kids[i].Meta.Sources, evidence.Compress(rest, files))
			continue
		}
		other := ap.m.Ensure(ap.e.Path + "/" + diagram.FreeID("other-code", func(id string) bool { return ap.m.Elements[ap.e.Path+"/"+id] != nil }))
		other.Meta.Title, other.Meta.Undrawn, other.Meta.Sources = "Other code", true, evidence.Compress(rest, files)
	}
}

func union(a, b []string) []string {
	return set.Sorted(slices.Concat(a, b))
}
