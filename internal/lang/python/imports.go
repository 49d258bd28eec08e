package python

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// fromImport is the form of "from x import y", whose Names may be modules. Its Alias lists what the file calls each.
const fromImport = 1

func (r *reader) imports(n tree.Node) {
	line, from := n.Line(), dottedName(n.Field("module_name"))
	if n.Kind() == "future_import_statement" {
		from = "__future__"
	}
	var names, aliases []string
	var module facts.Ref
	if from != "" {
		module = r.Imported(from, line)
	}
	for item := range n.Children() {
		if item.FieldName() != "name" && item.Kind() != "wildcard_import" {
			continue
		}
		name, renamed := dottedName(item.Field("name").Or(item)), item.Field("alias")
		alias := name
		if renamed.Exists() {
			alias = renamed.Text()
		}
		switch {
		case from == "":
			im := r.Import(name, line)
			im.Alias, im.TypeOnly = alias, r.typeOnly
			if !renamed.Exists() { // import a.b brings in a
				name = strs.Before(name, ".")
				alias = name
			}
			r.alias(alias, name, r.Imported(name, line))
		case name == "*":
			r.Alias(name, module)
		default:
			r.alias(alias, from, r.Member(module, name, item.Line()))
		}
		names, aliases = append(names, name), append(aliases, alias)
	}
	if from != "" {
		im := r.Import(from, line)
		im.Form, im.Names, im.Alias, im.TypeOnly = fromImport, names, strings.Join(aliases, " "), r.typeOnly
	}
}

func (r *reader) alias(name, module string, value facts.Ref) {
	if r.Alias(name, value); r.InFunction() {
		r.assigned = append(r.assigned, assignment{name: name, local: r.Lookup(name)})
		return
	}
	r.imported[name] = module
	if s := r.globals[name]; s != nil { // name = None, in case the import fails
		s.Value = r.Either(s.Value, value)
	}
}

// dottedName is a module's name without the spaces that may stand in it.
func dottedName(n tree.Node) string {
	return strings.Map(func(c rune) rune {
		if c <= ' ' || c == '\\' {
			return -1
		}
		return c
	}, n.Text())
}
