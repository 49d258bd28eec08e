package check

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/plain"
	"omm/internal/set"
)

const rescan = "run `omm scan` and commit .omm/"

// drift checks an element and all within it.
func (c *checker) drift(el *archmap.Element) {
	gone := map[string]bool{} // nodes whose code is gone; their arrows need no findings of their own
	children := slices.DeleteFunc(c.Map.Children(el.Path), func(child *archmap.Element) bool { return child.Derived })
	for _, child := range children {
		if gone[child.Name()] = c.sourcesGone(child); !gone[child.Name()] {
			c.drift(child)
		}
	}
	c.labels(el, gone)
	if !c.Map.IsDerived(el, archmap.Diagram) {
		c.arrows(el, gone)
	}
	if archmap.Perspective(el.Path) == archmap.Overall {
		c.coverage(el, children)
		c.dependencies(el, children, gone)
	}
	for _, field := range c.StaleFields(el.Path) {
		fix := "run `omm scan` with an agent"
		if el.Author(field) == archmap.Person {
			fix = "bring the text up to date; any edit of it clears this"
		}
		cause := "the imports or exports of its files have changed"
		if changed := c.ChangedBasis(el.Path); field == archmap.Description && len(changed) > 0 {
			cause = "the symbols that it was written from have changed in substance: " + plain.Shorten(strings.Join(changed, ", "), maxChain)
		}
		c.report(staleText, false, inMap(el.Path, field.File(), 1), fix, "the %s of %s is stale, as %s", field, el.Path, cause)
	}
}

// sourcesGone reports the element's sources that match nothing, and tells whether that is all of them.
func (c *checker) sourcesGone(el *archmap.Element) bool {
	at, missing := c.entryOf(el), 0
	// A part that has lost only some of its sources is still there.
	partGone := isTop(archmap.Parent(el.Path)) && !slices.ContainsFunc(el.Meta.Sources, func(source string) bool { return c.Exists(source) || c.mayBeRenamed(source) })
	// No scan removes a person's text.
	fix := rescan
	if !slices.ContainsFunc(el.Meta.Sources, c.Exists) && slices.ContainsFunc(c.Map.Subtree(el.Path), (*archmap.Element).HasPersonsText) {
		fix = fmt.Sprintf("run `omm scan`; if the code did not just move, give the element new sources, or `omm delete %s`", el.Path)
	} else if c.DrawnByPerson(el.Path) {
		fix = "run `omm scan`; if the code did not just move, first take the path or its node out of " + inMap(archmap.Parent(el.Path), "diagram.mmd", 1).file
	}
	for _, source := range el.Meta.Sources {
		if c.Exists(source) {
			continue
		}
		missing++
		if c.NotCheckedOut(source) {
			c.report(missingPath, true, at, "check it out, with `git sparse-checkout add` or `disable`",
				"%s owns %s, which lies outside the sparse checkout", el.Path, source)
		} else {
			c.report(missingPath, partGone, at, fix, "%s owns %s, which is gone", el.Path, source)
		}
	}
	if missing == len(el.Meta.Sources) || len(c.Files(el.Path)) > 0 {
		return missing > 0 && missing == len(el.Meta.Sources)
	}
	// Its folder may live on with only its siblings' code, or only tests. A person may mean
	// just that, unless the element had code that used its siblings.
	meant := len(el.Meta.Uses) == 0 && slices.ContainsFunc(c.Map.Subtree(el.Path), (*archmap.Element).Edited)
	holdsCode := func(source string) bool { return c.Holds(source, facts.Source) || c.Holds(source, facts.Test) }
	if owner := c.Shadowed(el.Path); meant && owner != "" {
		c.report(overlap, false, at, fmt.Sprintf("run `omm scan`; if that does not settle it, `omm move PATH %s`", archmap.Short(el.Path)),
			"%s owns no file, as its sources lose to those of %s", el.Path, owner)
	}
	if meant || c.OwnsProse(el.Path) || archmap.Perspective(el.Path) != archmap.Overall || !slices.ContainsFunc(el.Meta.Sources, holdsCode) {
		return false
	}
	c.report(missingPath, isTop(archmap.Parent(el.Path)) && !slices.ContainsFunc(el.Meta.Sources, c.mayBeRenamed), at, rescan, "the source files of %s (%s) are gone", el.Path, strings.Join(el.Meta.Sources, ", "))
	return true
}

// labels checks the paths in a person's labels, for nodes that have no recorded sources.
func (c *checker) labels(el *archmap.Element, gone map[string]bool) {
	if el.Author(archmap.Diagram) != archmap.Person {
		return
	}
	for _, node := range c.Nodes(el.Path) {
		if c.recorded(el.Path, node.ID) {
			continue
		}
		found, missing := c.LabelPaths(el.Path, node.ID)
		for _, word := range missing {
			if claimsCode(word, node) && !isProse(word, node.Label) {
				gone[node.ID] = len(found) == 0
				c.report(missingPath, isTop(el.Path) && gone[node.ID] && !c.mayBeRenamed(word), inMap(el.Path, "diagram.mmd", node.Pos.Line),
					"put today's path in the label, or remove the node", "the label of %s names %s, which is gone", node.ID, word)
			}
		}
	}
}

// recorded reports whether the map says what a node stands for.
func (c *checker) recorded(element, nodeID string) bool {
	target := c.Map.Elements[c.Target(element, nodeID)]
	return target != nil && len(target.Meta.Sources)+len(target.Meta.Packages) > 0
}

// claimsCode tells a path of the code from a route, a product's name, or a place that the program writes to.
func claimsCode(word string, node diagram.Node) bool {
	if strings.ContainsAny(word[:1], "./~@$") || strings.ContainsAny(word, "{<") || strings.Contains(word, "..") {
		return false
	}
	outside := slices.Contains(node.Classes, "external")
	if strings.HasSuffix(word, "/") {
		return !outside && !slices.Contains(node.Classes, "store") && node.Shape != diagram.Cylinder
	}
	return index.IsCode(word) && (!outside || strings.Contains(word, "/"))
}

// libraries are commonly written as their files would be.
var libraries = set.Words("node.js next.js nuxt.js vue.js react.js angular.js express.js nest.js ember.js three.js d3.js chart.js p5.js pdf.js llama.cpp whisper.cpp bun.sh docs.rs")

// isProse reports whether a word that looks like a path is an abbreviation ("w/", "a.m"),
// a product ("React/Next.js"), or the first of two words with a slash between ("read/ write").
func isProse(word, label string) bool {
	if folder, ok := strings.CutSuffix(word, "/"); ok {
		_, rest, _ := strings.Cut(label, word+" ")
		rest, _, _ = strings.Cut(rest, "\n")
		next, _, _ := strings.Cut(rest, " ")
		goesOn := next != "" && !strings.Contains(folder, "/") && !strings.ContainsFunc(next, func(r rune) bool { return !unicode.IsLetter(r) })
		return goesOn || !slices.ContainsFunc(strings.Split(folder, "/"), func(part string) bool { return len(part) > 1 })
	}
	name := path.Base(word)
	isProduct := path.Ext(name) == ".js" && unicode.IsUpper(rune(name[0])) && unicode.IsUpper(rune(word[0]))
	isInitials := !slices.ContainsFunc(strings.Split(word, "."), func(part string) bool { return len(part) > 1 })
	return isProduct || isInitials || libraries[strings.ToLower(name)] && (name == word || libraries[strings.ToLower(path.Dir(word))] || name != strings.ToLower(name))
}

// coverage reports the element's source files that none of its children owns.
// A map with no recorded sources never promised to cover all, so there it only warns. So does a new file in a known folder.
func (c *checker) coverage(el *archmap.Element, children []*archmap.Element) {
	promised := c.Recorded(el.Path)
	vague := slices.ContainsFunc(children, func(child *archmap.Element) bool { return len(c.Sources(child.Path)) == 0 })
	if len(children) == 0 || !promised && vague && el.Path != archmap.Overall {
		return
	}
	for _, file := range c.Files(el.Path) {
		if c.Owner(el.Path, file) == "" && c.Index.File(file).Role == facts.Source {
			c.report(unownedFile, promised && isTop(el.Path) && !c.folders().known[path.Dir(file)], place{el.Path, file, 1},
				fmt.Sprintf("%s, or list the file under `exclude` in %s", rescan, configFile),
				"no element of %s owns %s", el.Path, file)
		}
	}
}
