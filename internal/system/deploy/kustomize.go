package deploy

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/strs"
)

// readKustomization notes the ConfigMaps that it generates and the objects that it patches.
func (c *cluster) readKustomization(file string) {
	k := c.document(file)
	c.namespaces[k.at("namespace").text()] = true
	for _, generator := range append(k.at("configMapGenerator").items(), k.at("secretGenerator").items()...) {
		given := generator.at("literals").variables()
		for _, env := range generator.at("envs").items() {
			given = append(given, c.envFile(paths.Beside(file, env.text()))...)
		}
		for _, item := range generator.at("files").items() {
			source := paths.Beside(file, item.text()[strings.IndexByte(item.text(), '=')+1:])
			given = append(given, Given{Name: paths.Base(strs.Before(item.text(), "=")), Kind: facts.ConfigKey, Value: c.text(source), Place: facts.Place{File: source}})
		}
		name := generator.at("name").text()
		c.configMaps[name] = append(c.configMaps[name], given...)
	}
	for _, image := range k.at("images").items() {
		if name := image.at("name").text(); c.images[name] == "" {
			c.images[name] = image.at("newName").text()
		}
	}
	if affixes := [2]string{k.at("namePrefix").text(), k.at("nameSuffix").text()}; affixes != [2]string{} && !slices.Contains(c.affixes, affixes) {
		c.affixes = append(c.affixes, affixes)
	}
	if k.at("kind").text() == "Component" { // an option, which is off unless an overlay takes it
		return
	}
	for _, patch := range slices.Concat(k.at("patches").items(), k.at("patchesJson6902").items(), k.at("patchesStrategicMerge").items()) {
		for _, doc := range c.patchDocuments(patch) {
			c.patches = append(c.patches, patched{patch.at("target", "name").text(), doc})
		}
	}
}

// patched is a patch, with the name of the workload that it is for if it does not say so itself.
type patched struct {
	target string
	node
}

// patchDocuments reads a patch that is written out in a kustomization, or lies in a file of its own.
func (c *cluster) patchDocuments(patch node) []node {
	if file := patch.at("path").text(); file != "" {
		return c.yaml(paths.Beside(patch.file, file))
	}
	if patch.at("patch").Node != nil {
		patch = patch.at("patch")
	}
	documents, err := parseYAML(patch.file, patch.text())
	if err != nil {
		c.broken(patch.file, err)
	}
	lines := make([]int, strings.Count(patch.text(), "\n")+1)
	for i := range lines {
		if lines[i] = patch.place().Line; patch.Node != nil && patch.Style == yaml.LiteralStyle {
			lines[i] += i + 1
		}
	}
	for _, doc := range documents {
		renumber(doc.Node, lines)
	}
	return documents
}

// applyPatch gives a workload the variables that a patch adds. Those that it replaces stay, as the base is a variant too.
func (c *cluster) applyPatch(p patched) {
	u := c.byName[[2]string{workloadName(cmp.Or(p.target, nameOf(p.node)))}]
	if u == nil {
		return
	}
	for _, container := range p.at("spec", "template", "spec", "containers").items() {
		u.given = append(u.given, c.environment(container.at("env"), container.at("envFrom"))...)
	}
	for _, operation := range p.items() {
		switch at, v := operation.at("path").text(), operation.at("value"); {
		case strings.Contains(at, "/envFrom"):
			u.given = append(u.given, c.environment(node{}, v)...)
		case strings.Contains(at, "/env") && v.text() != "": // its name is only a place in a list
			u.given = append(u.given, Given{Kind: facts.Env, Value: v.text(), Place: v.place()})
		case strings.Contains(at, "/env"):
			u.given = append(u.given, c.environment(v, node{})...)
		}
	}
}
