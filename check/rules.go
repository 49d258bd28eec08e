package check

import (
	"cmp"
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"

	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/plain"
	"omm/internal/set"
)

// violation is an import, a query or a link that breaks a rule, or code that may and could not be read.
type violation struct {
	kind     findingKind
	key      string // in the baseline; it holds no line number
	dep      facts.Dep
	imported bool // by an import line, and not by a name that a body uses
	message  string
}

// verdict is what one rule finds.
type verdict struct {
	rule
	keys       []string // of every violation, accepted or not
	violations []violation
}

// applyRules applies each rule, and reports those that cannot be applied.
func (c *checker) applyRules(accepted map[string][]string) (verdicts []verdict) {
	const fix = "fix the rule; `omm check --help` shows their form"
	list := c.Map.Config.Rules
	if list.Kind != yaml.SequenceNode && list.Kind != 0 && list.Tag != "!!null" {
		c.report(badRule, true, place{"", configFile, list.Line}, fix, "`rules` is a list, and each rule starts with a dash")
		return nil
	}
	for _, node := range list.Content {
		r, err := parseRule(node)
		v := verdict{rule: r}
		if err == nil {
			err = c.apply(&v, set.Of(accepted[r.id()]))
		}
		if err != nil {
			c.report(badRule, true, place{"", configFile, node.Line}, fix, "%v", err)
			continue
		}
		verdicts = append(verdicts, v)
	}
	return verdicts
}

func (c *checker) apply(v *verdict, accepted map[string]bool) (err error) {
	var all []violation
	switch {
	case v.NoCycles != nil:
		err = c.noCycles(v, accepted)
	case v.Forbid != nil:
		all, err = c.forbid(v.Forbid.From, v.Forbid.To)
	default:
		all, err = c.layers(v.Layers)
	}
	for _, found := range append(all, c.unread(v.rule)...) {
		if v.keys = append(v.keys, found.key); !accepted[found.key] {
			v.violations = append(v.violations, found)
		}
	}
	return err
}

// rules reports the violations that the baseline does not accept.
func (c *checker) rules() {
	before := len(c.findings)
	verdicts := c.applyRules(c.Map.Baseline)
	sound := len(c.findings) == before
	for _, v := range verdicts {
		shown := map[place]bool{}
		for _, found := range v.violations {
			at := place{c.Locate(found.dep.From), found.dep.From, found.dep.Line}
			fix := "remove the import"
			switch found.kind {
			case forbiddenTable:
				fix = "leave the query to the code that owns the table"
			case forbiddenLink:
				fix = "remove the link"
			case unreadFile:
				fix = "make it readable, list it under `exclude` in " + configFile
			}
			if !shown[at] {
				shown[at] = true
				c.report(found.kind, found.imported, at, fix+", or accept it with `omm check --update-baseline`", "%s: %s", found.message, plain.Line(v.Reason))
			}
		}
	}
	fixed, current := 0, baselineOf(verdicts)
	for id, keys := range c.Map.Baseline {
		for _, key := range keys {
			if !set.Has(current[id], key) {
				fixed++
			}
		}
	}
	if fixed > 0 && sound {
		c.report(staleBaseline, false, inMap("", archmap.BaselineFile, 1), "run `omm check --update-baseline`, so that they cannot come back",
			"the baseline accepts %s that the code no longer has", plain.Count(fixed, "violation"))
	}
}

func (c *checker) forbid(from, to part) (found []violation, err error) {
	packages, tables := to.only(packagePrefix), to.only(tablePrefix, readsPrefix, writesPrefix)
	for _, p := range []part{packages, tables, from.only(servicePrefix), to.only(servicePrefix)} {
		if err := p.selectsSome(); err != nil {
			return nil, err
		}
	}
	if len(slices.Concat(from, to).only(servicePrefix)) > 0 {
		return c.forbidLinks(from, to)
	}
	users, err := c.files(from)
	if err != nil {
		return nil, err
	}
	queries, tableErr := c.forbidTables(from, tables, users)
	imports, err := c.forbidCode(from, to.only(""), users)
	return slices.Concat(imports, c.forbidPackages(from, packages, users), queries), cmp.Or(err, tableErr)
}

func (c *checker) forbidCode(from, to part, users []string) (found []violation, err error) {
	if len(to) == 0 {
		return nil, nil
	}
	used, err := c.files(to)
	if err != nil {
		return nil, err
	}
	isUser, isUsed, imported := set.Of(users), set.Of(used), c.HasImportFunc(used)
	for _, dep := range graph.RollUp(c.Index, map[int][]string{0: users, 1: used}, isNamed)[0][1] {
		// Code that both sides match may use itself.
		if !isUsed[dep.From] || !isUser[dep.To] {
			message := fmt.Sprintf("%s must not use %s, but this uses %s", from.inWords(), to, dep.Imported())
			found = append(found, violation{forbiddenImport, archmap.Pair(dep.From, dep.Imported()), dep, imported(dep), message})
		}
	}
	return found, nil
}

func (c *checker) layers(layers []part) (found []violation, err error) {
	layerOf, err := c.parts(layers)
	if err != nil {
		return nil, err
	}
	files := set.Keys(layerOf)
	for _, a := range graph.RollUp(c.Index, graph.Members(layerOf), isNamed).Arrows() {
		if a.To > a.From {
			continue
		}
		imported := c.HasImportFunc(slices.DeleteFunc(slices.Clone(files), func(file string) bool { return layerOf[file] >= a.From }))
		for _, dep := range a.Deps {
			message := fmt.Sprintf("%s lies below %s, but this uses %s", layers[a.From], layers[a.To], dep.Imported())
			found = append(found, violation{upwardImport, archmap.Pair(dep.From, dep.Imported()), dep, imported(dep), message})
		}
	}
	return found, nil
}

// isNamed leaves out the deps that rest on calls alone. To call a method of a value that one is handed is how layers are kept apart.
func isNamed(dep facts.Dep, _ int) bool { return !dep.Call }
