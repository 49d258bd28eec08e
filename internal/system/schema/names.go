package schema

import (
	"strings"

	"omm/internal/facts"
)

// fold gives one spelling for "add_column", "addColumn" and "AddColumn".
func fold(name string) string {
	return strings.ToLower(strings.ReplaceAll(strings.TrimRight(name, "!?"), "_", ""))
}

// among reports whether a name is one of some that blanks part.
func among(name, names string) bool {
	for at := 0; name != ""; at++ {
		i := strings.Index(names[at:], name)
		if i < 0 {
			break
		}
		at += i
		if end := at + len(name); (at == 0 || names[at-1] <= ' ') && (end == len(names) || names[end] <= ' ') {
			return true
		}
	}
	return false
}

// className is a class's name without its namespace or its Django app.
func className(name string) string { return name[strings.LastIndexAny(name, `.:\`)+1:] }

// lastName is the last name in an expression: "Integer" for sa.Integer and for sa.Integer().
func lastName(e facts.Expr) string {
	if e.IsCall() {
		e = e.X()
	}
	return className(e.Bare().Name())
}
