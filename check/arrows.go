package check

import (
	"path"
	"slices"
	"strings"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
)

// arrows reports the arrows of the element's diagram that have lost their support.
func (c *checker) arrows(el *archmap.Element, gone map[string]bool) {
	chart := c.Chart(el.Path)
	if chart == nil {
		if errs := c.ChartErrors(el.Path); len(errs) > 0 && !archmap.Conflicted(el.Fields[archmap.Diagram]) {
			c.report(brokenFile, isTop(el.Path), inMap(el.Path, "diagram.mmd", errs[0].Line),
				"run `omm validate --fix`", "the diagram does not parse, so its arrows were not checked: %s", errs[0].Message)
		}
		return
	}
	for i, e := range c.Edges(el.Path) {
		if drawn := chart.Edges[i]; e.Support == evidence.None && drawn.Stroke != diagram.Invisible && !gone[e.From] && !gone[e.To] {
			c.arrow(el, e, inMap(el.Path, "diagram.mmd", drawn.Pos.Line))
		}
	}
}

func (c *checker) arrow(el *archmap.Element, e evidence.Edge, at place) {
	name, fix := archmap.Pair(e.From, e.To), rescan
	byPerson := el.Author(archmap.Diagram) == archmap.Person
	if byPerson {
		fix = "remove the arrow from the diagram, or cite the code that shows it in meta.yaml; then " + rescan
	}
	switch q, cited := el.Citation(e.From, e.To); {
	case cited:
		what := "a line" // never the quote, which may hold a secret
		if q.Name != "" && q.Name != evidence.LostName {
			what = strings.TrimSuffix(q.Name+" in "+q.In, " in ")
		}
		// An edit of a body may remove a name, but cannot take its folder away.
		c.report(unsupported, isTop(el.Path) && path.Dir(q.File) != "." && !c.Exists(path.Dir(q.File)+"/"), at, fix, "the arrow %s cites %s, which is no longer in %s", name, what, q.File)
	case c.isServiceBox(el.Path, e.To) && (!byPerson || c.HadSupport(el.Path, e)):
		fails := isTop(el.Path) && slices.ContainsFunc(c.Map.Elements[c.Target(el.Path, e.To)].Meta.Services, c.isDeployed)
		c.report(unsupported, fails, at, fix, "no link supports the arrow %s any more", name)
	case !byPerson || c.HadSupport(el.Path, e):
		c.report(unsupported, c.endOfUseFails(el, e.From, e.To), at, fix, "no import supports the arrow %s any more", name)
	case archmap.MeaningOf(el.Path).FollowsImports() && !c.recorded(el.Path, e.From) && c.hasImports(el, e.From) && len(c.NodeFiles(el.Path, e.To)) > 0:
		// Nothing tells whether it ever had support.
		c.report(unsupported, false, at, "if the arrow no longer holds, remove it from the diagram", "no import supports the arrow %s", name)
	}
}

// hasImports is false for a node with no code, or with code in a language that omm does not parse.
func (c *checker) hasImports(el *archmap.Element, nodeID string) bool {
	return slices.ContainsFunc(c.NodeFiles(el.Path, nodeID), func(file string) bool { return len(c.Index.File(file).Imports) > 0 })
}

// uses reports whether the map records that one child of el uses another.
func (c *checker) uses(el *archmap.Element, from, to string) bool {
	child := c.Map.Elements[el.Path+"/"+from]
	return child != nil && slices.Contains(child.Meta.Uses, to)
}

// dependencies holds what the element's children use of each other against what the map records.
func (c *checker) dependencies(el *archmap.Element, children []*archmap.Element, gone map[string]bool) {
	var all []evidence.Dependency
	if !c.Map.IsDerived(el, archmap.Diagram) { // else its uses are derived too
		all = c.Dependencies(el.Path)
	} else {
		children = slices.DeleteFunc(slices.Clone(children), func(child *archmap.Element) bool { return len(child.RecordedUses()) > 0 })
	}
	known := map[string]bool{}
	for _, d := range all {
		known[archmap.Pair(d.From, d.To)] = d.Drawn || c.uses(el, d.From, d.To)
	}
	for _, d := range all {
		if !known[archmap.Pair(d.From, d.To)] {
			c.unrecorded(el, d)
		}
	}
	for _, e := range c.Edges(el.Path) {
		known[archmap.Pair(e.From, e.To)] = true
	}
	for _, child := range children {
		// A person's entry is taken as their word, as their arrow is.
		for _, used := range child.AddedUses() {
			if c.Target(el.Path, used) == "" {
				c.report(goneDependency, false, c.entryOf(child), "name one of its siblings there, or remove the entry",
					"%s lists %s under `uses`, which is no element beside it", child.Path, used)
			}
		}
		for _, used := range child.RecordedUses() {
			name, sibling := archmap.Pair(child.Name(), used), c.Map.Elements[el.Path+"/"+used]
			if _, ok := known[name]; !ok && !gone[child.Name()] && !gone[used] && (sibling == nil || len(sibling.Meta.Packages) == 0) {
				c.report(goneDependency, c.endOfUseFails(el, child.Name(), used), c.entryOf(child), rescan,
					"%s no longer uses %s", child.Path, used)
			}
		}
	}
}

func (c *checker) unrecorded(el *archmap.Element, d evidence.Dependency) {
	files := c.Files(el.Path + "/" + d.To)
	at := slices.IndexFunc(d.Deps, c.OutsideBodiesFunc(files))
	fails := at >= 0 && c.recorded(el.Path, d.From) && c.recorded(el.Path, d.To)
	if at < 0 {
		at = slices.IndexFunc(d.Deps, c.HasImportFunc(files))
	}
	if at < 0 {
		at = slices.IndexFunc(d.Deps, func(dep facts.Dep) bool { return c.unknownPackage(el, d.From, dep) })
		fails = at >= 0 && c.recorded(el.Path, d.From)
	}
	if at >= 0 {
		dep := d.Deps[at]
		c.report(unrecorded, fails && c.newUseFails(el, d.From, d.To), place{el.Path, dep.From, dep.Line}, "remove the import, or if it is meant, "+rescan,
			"%s uses %s (%s), which the map does not record", d.From, d.To, dep.Imported())
	}
}

// unknownPackage reports whether dep imports a Go package that is split between
// siblings of from, none of which from is known to use. Only a new import line does that.
func (c *checker) unknownPackage(el *archmap.Element, from string, dep facts.Dep) bool {
	return dep.Folder != "" && !dep.Implicit && !slices.ContainsFunc(c.Package(dep.To), func(file string) bool {
		owner := c.Map.Elements[c.Owner(el.Path, file)]
		return owner == nil || owner.Name() == from || c.uses(el, from, owner.Name())
	})
}
