package jvm

import (
	"omm/internal/facts"
	"omm/internal/lang/tree"
)

// initialValue is what a property or variable is set to, or what its delegate holds.
func (r *kotlinReader) initialValue(n tree.Node) facts.Ref {
	if delegate := n.Child("property_delegate"); delegate.Exists() {
		return r.Element(r.expr(delegate.First()))
	}
	return r.expr(valueIn(n))
}

func (r *kotlinReader) property(n tree.Node) {
	variable := n.Child("variable_declaration")
	if r.InFunction() && !r.Current().Kind.IsType() || r.initializers > 0 || !variable.Exists() {
		r.variables(variable.Or(n.Child("multi_variable_declaration")), r.initialValue(n))
		return
	}
	kind, name := facts.Var, variable.Child("simple_identifier")
	if says(n.Child("modifiers"), "const") {
		kind = facts.Const
	}
	s := r.open(kind, n, name, n.Child("="))
	s.Signature = untilValue(s.Signature)
	r.receiver(s, n, name)
	s.Type = r.typ(typeIn(variable))
	s.Value = r.initial(s.Type, r.initialValue(n))
	// The grammar puts an accessor on a line of its own after the property, and not in it.
	r.accessor(s, n.Child("getter"))
	r.accessor(s, n.Child("setter"))
	for next := n.Next(); next.Kind() == "getter" || next.Kind() == "setter"; next = next.Next() {
		r.accessor(s, next)
		s.EndLine = next.EndLine()
	}
	r.Close()
}

func (r *kotlinReader) accessor(property *facts.Symbol, n tree.Node) {
	if !n.Has("function_body") {
		return
	}
	accessor := r.closure(n, func() facts.Ref {
		r.Declare("field", n.Line(), property.Type, property.Value)
		if param := n.Child("parameter_with_optional_type").Child("simple_identifier"); param.Exists() {
			r.Param(nameOf(param), param.Line(), property.Type, 0)
		}
		return r.body(n.Child("function_body"))
	})
	if n.Kind() == "getter" && property.Value == 0 {
		property.Value = r.File.Expr(accessor).Symbol().Value
	}
}
