package answer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/set"
	"omm/scan/reconcile"
)

// PackagePrefix marks a source that names a third-party package.
const PackagePrefix = "pkg:"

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
		if slices.ContainsFunc(trial.resolve(v, n).sources, func(source string) bool { return !v.IsProse(source) }) {
			return true
		}
	}
	ap.report = trial.report
	return false
}

// claim is what one node says that it stands for.
type claim struct {
	id                string
	sources, packages []string
	isNew             bool
}

// group makes the element's children those that the nodes describe. With anew,
// they take the place of the outline's; children that hold a person's words stay either way.
func (ap *applier) group(nodes []Node, chart *diagram.Flowchart, anew bool) {
	before := evidence.Join(ap.m.Clone(), ap.ix)
	if anew {
		ap.e.Meta.Links, ap.e.Meta.Citations = nil, nil
		ap.e.Set(archmap.Diagram, "", archmap.Agent)
		for _, kid := range ap.m.Children(ap.e.Path) {
			if !reconcile.Holds(ap.m, kid.Path, archmap.Person) {
				ap.m.Remove(kid.Path)
			}
		}
	}
	var claims []claim
	room := reconcile.MaxNodes(ap.e.Path) - len(ap.m.Children(ap.e.Path))
	for _, n := range nodes {
		c := ap.resolve(before, n)
		c.isNew = ap.m.Elements[ap.e.Path+"/"+n.ID] == nil
		outside := len(n.Sources) == 0 && n.Kind != "" && n.Kind != "entry" || n.Kind == "external"
		switch {
		case !c.isNew:
		case len(c.sources)+len(c.packages) == 0 && !outside:
			if len(n.Sources) == 0 {
				ap.fail([]string{n.ID}, `node %s has no sources; give some, or kind "external"`, n.ID)
			}
			continue
		case room <= 0:
			ap.fail([]string{n.ID}, "node %s is one more than %d", n.ID, reconcile.MaxNodes(ap.e.Path))
			continue
		default:
			room--
		}
		claims = append(claims, c)
	}
	for _, c := range claims {
		kid := ap.m.Ensure(ap.e.Path + "/" + c.id)
		kid.Meta.Packages = union(kid.Meta.Packages, c.packages)
		if !kid.Edits.Sources {
			kid.Meta.Sources = union(kid.Meta.Sources, c.sources)
		}
	}
	if evidence.Perspective(ap.e.Path) == archmap.Overall {
		ap.share(before, claims)
	}
	for _, c := range claims {
		if ap.m.Elements[ap.e.Path+"/"+c.id] != nil && reconcile.NodeAt(chart, c.id) < 0 {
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
		ap.m.Remove(kid.Path)
		if asked[i] != nil {
			ap.fail([]string{kid.Name()}, "other nodes own all the files of node %s; here a file has one owner", kid.Name())
		}
	}
}

// resolve keeps those of a node's sources that match something, and reports the others.
func (ap *applier) resolve(v *evidence.View, n Node) claim {
	c, sound := claim{id: n.ID}, true
	own := v.Files(ap.e.Path)
	for _, given := range n.Sources {
		if name, ok := strings.CutPrefix(given, PackagePrefix); ok {
			if name = findPackage(v, strings.TrimSpace(name)); name != "" {
				c.packages = append(c.packages, name)
			} else {
				sound = false
				ap.fail([]string{n.ID}, "node %s: the code does not import %s", n.ID, given)
			}
			continue
		}
		source := Resolve(v, ap.e.Path, given)
		matches := evidence.NewMatcher([]string{source})
		switch {
		case source == "":
			sound = false
			ap.fail([]string{n.ID}, "node %s: there is no %s", n.ID, given)
		case slices.ContainsFunc(own, func(f string) bool { return matches.Owner(f) == 0 }), v.IsProse(source):
			c.sources = append(c.sources, source)
		default:
			sound = false
			ap.fail([]string{n.ID}, "node %s: %s is not among the files of %s", n.ID, given, ap.e.Path)
		}
	}
	if sound {
		ap.accept(n.ID)
	}
	return c
}

// Resolve turns a path as the agent wrote it into a source, or "" when nothing has that path.
// A brief leaves out the folder that all paths share, and the agent may leave out more.
func Resolve(v *evidence.View, element, given string) string {
	all, own := v.Files(archmap.Overall), v.Files(element)
	switch given = strings.TrimSpace(given); given {
	case "":
		return ""
	case ".", "./", "/":
		return cmp.Or(evidence.CommonFolder(all), "**")
	}
	given = strings.TrimLeft(strings.TrimPrefix(given, "./"), "/")
	for _, base := range []string{evidence.CommonFolder(all), "", evidence.CommonFolder(own)} {
		if source := base + given; v.Exists(source) {
			if v.Index.File(source) == nil && !strings.HasSuffix(source, "/") && !strings.Contains(source, "*") {
				source += "/"
			}
			return source
		}
	}
	for _, files := range [][]string{own, all} {
		places := map[string]bool{}
		for _, f := range files {
			if strings.HasSuffix(f, "/"+given) {
				places[f] = true
			} else if dir := "/" + strings.TrimSuffix(given, "/") + "/"; strings.Contains(f, dir) {
				places[f[:strings.Index(f, dir)+len(dir)]] = true
			}
		}
		if len(places) == 1 {
			return slices.Collect(maps.Keys(places))[0]
		}
	}
	return ""
}

// findPackage is the index's name for a third-party package that mapped code imports, or "".
func findPackage(v *evidence.View, name string) string {
	for _, file := range v.Files(archmap.Overall) {
		for _, imp := range v.Index.File(file).Imports {
			if imp.Package != "" && (strings.EqualFold(imp.Package, name) || imp.Spec == name) {
				return imp.Package
			}
		}
	}
	return ""
}

func union(a, b []string) []string {
	return set.Sorted(slices.Concat(a, b))
}
