package check

import (
	"path"
	"slices"

	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/set"
)

// isTop reports whether an element's diagram is one of the top pictures of parts, whose drift fails the check.
// A flow follows function bodies, which change with every commit.
func isTop(element string) bool {
	return archmap.Parent(element) == "" && archmap.MeaningOf(element).IsStructure()
}

// folders sorts the folders of the code by what the top picture knows of their files.
type folders struct {
	known   map[string]bool // an element names one of its files, if only one that is gone
	unowned map[string]bool // it has a source file with no owner
}

func (c *checker) readFolders() folders {
	f := folders{map[string]bool{}, map[string]bool{}}
	for _, file := range c.Files(archmap.Overall) {
		if c.Owner(archmap.Overall, file) != "" {
			f.known[path.Dir(file)] = true
		} else if c.Index.File(file).Role == facts.Source {
			f.unowned[path.Dir(file)] = true
		}
	}
	for _, child := range c.Map.Children(archmap.Overall) {
		for _, source := range child.Meta.Sources {
			f.known[path.Dir(source)] = true
		}
	}
	return f
}

// mayBeRenamed reports whether a path is that of a file which is gone, beside one that nothing owns.
func (c *checker) mayBeRenamed(file string) bool {
	return path.Ext(file) != "" && !c.Exists(file) && c.folders().unowned[path.Dir(file)]
}

// lostFile reports whether a node may have had a file renamed, which takes the file's imports and users with it.
func (c *checker) lostFile(element, nodeID string) bool {
	return slices.ContainsFunc(c.Sources(c.Target(element, nodeID)), c.mayBeRenamed)
}

// packageSiblings lists the nodes of the element that hold a part of a declared package which the node holds a part of too.
func (c *checker) packageSiblings(element, nodeID string) (siblings []string) {
	seen := map[string]bool{}
	for _, file := range c.NodeFiles(element, nodeID) {
		if c.Index.File(file).Package == "" || seen[path.Dir(file)] {
			continue
		}
		seen[path.Dir(file)] = true
		for _, other := range c.Package(file) {
			if name := path.Base(c.Owner(element, other)); name != nodeID && !slices.Contains(siblings, name) {
				siblings = append(siblings, name)
			}
		}
	}
	return siblings
}

// endOfUseFails reports whether it is drift of a top picture that one node no longer uses another.
func (c *checker) endOfUseFails(el *archmap.Element, from, to string) bool {
	if !isTop(el.Path) || slices.Contains(el.Meta.BodyOnly, archmap.Pair(from, to)) || c.lostFile(el.Path, from) || c.lostFile(el.Path, to) {
		return false
	}
	// A client's library comes and goes while the system behind it stays, and its first import fails nothing either.
	if target := c.Map.Elements[c.Target(el.Path, to)]; target != nil && len(target.Meta.Packages) > 0 {
		return false
	}
	// The import may only have moved to another file of its package, or to a new one beside it.
	own, used := c.NodeFiles(el.Path, from), c.NodeFiles(el.Path, to)
	var beside []string
	for i, file := range own {
		if i > 0 && path.Dir(own[i-1]) == path.Dir(file) {
			continue
		}
		for _, other := range c.Package(file) {
			if c.Index.File(file).Package != "" || c.Owner(archmap.Overall, other) == "" {
				beside = append(beside, other)
			}
		}
	}
	return !slices.ContainsFunc(c.DepsBetween(set.Sorted(beside), used), func(dep facts.Dep) bool { return !dep.Implicit })
}

// newUseFails reports whether it is drift of a top picture that one node has begun to use another.
func (c *checker) newUseFails(el *archmap.Element, from, to string) bool {
	return isTop(el.Path) && !slices.ContainsFunc(c.packageSiblings(el.Path, from), func(sibling string) bool {
		// The import has left another part of the same package.
		return c.uses(el, sibling, to) && !slices.ContainsFunc(c.Dependency(el.Path, sibling, to).Deps, func(dep facts.Dep) bool { return !dep.Implicit })
	})
}
