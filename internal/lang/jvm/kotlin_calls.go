package jvm

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
)

// callParts takes f<T>(a) { b } apart, which the grammar reads as two calls.
func callParts(n tree.Node) (callee, suffix, lambda tree.Node) {
	callee, suffix = n.First(), n.Last()
	lambda = suffix.Child("annotated_lambda")
	if suffix.First() == lambda && callee.Kind() == "call_expression" && !callee.Last().Has("annotated_lambda") {
		return callee.First(), callee.Last(), lambda
	}
	return callee, suffix, lambda
}

func (r *kotlinReader) call(n tree.Node) facts.Ref {
	written, suffix, lambda := callParts(n)
	name, receiver := written, written.Child("")
	if written.Kind() == "navigation_expression" {
		name, receiver = written.Last().Last(), written.First()
	}
	if lambda.Exists() {
		if value, ok := r.scopeFunction(name, receiver, suffix.Child("value_arguments"), lambda.Child("lambda_literal")); ok {
			return value
		}
	}
	var callee facts.Ref
	if local := r.Lookup(written.Text()); written.Kind() == "simple_identifier" && local != 0 && !r.mayBeCalled(local) {
		callee = r.Free(nameOf(written), written.Line())
	} else {
		callee = r.expr(written)
	}
	callee = r.Generic(callee, suffix.Child("type_arguments").Map(r.typ)...)
	if lambda.Exists() && startsTask(receiver, name.Text()) {
		r.Begin(facts.Async, name.Line(), 0, 0)
		defer r.End()
	}
	return r.instantiated(r.Call(callee, name.Line(), r.arguments(suffix, lambda)...), name.Text(), suffix.Child("value_arguments"))
}

// mayBeCalled is false for a local variable that plainly holds no function, and so hides none of its name.
func (r *kotlinReader) mayBeCalled(local facts.Ref) bool {
	x := r.File.Nodes[local].X
	if r.Op(x) == facts.Typed {
		x = r.File.Nodes[x].X
	}
	if r.Op(x) == facts.Generic {
		x = r.File.Nodes[x].X
	}
	return r.Op(x) != facts.String && r.Op(x) != facts.Literal && (r.Op(x) != facts.Name || !isPredefined(r.NameOf(x)))
}

func (r *kotlinReader) arguments(suffix, lambda tree.Node) []facts.Ref {
	args := suffix.Child("value_arguments").Map(r.expr)
	if lambda.Exists() {
		args = append(args, r.Flag(r.expr(lambda), facts.Trailing))
	}
	return args
}

// scopeFunction reads a call of one of the functions that only pass a value to a lambda, as "it" or as "this".
func (r *kotlinReader) scopeFunction(name, receiver, args, lambda tree.Node) (facts.Ref, bool) {
	word := name.Text()
	if word == "with" && !receiver.Exists() {
		receiver = args.First()
	} else if args.Exists() {
		return 0, false
	}
	asSelf := word == "apply" || word == "run" || word == "with"
	if !asSelf && word != "let" && word != "also" && word != "use" && word != "takeIf" && word != "takeUnless" || !receiver.Exists() && word != "run" {
		return 0, false
	}
	subject := r.expr(receiver)
	if r.isFollowedBy(receiver, "?.") {
		tree.Begin(r.Builder, facts.If, name, receiver)
		defer r.End()
	}
	var result facts.Ref
	if asSelf && receiver.Exists() {
		closure := r.lambda(lambda, subject)
		r.Call(r.Member(r.Builtin("kotlin"), word, name.Line()), name.Line(), closure)
		result = r.File.Expr(closure).Symbol().Value
	} else {
		r.Enter()
		if params := lambda.Child("lambda_parameters"); params.Exists() {
			r.variables(params.First(), subject)
		} else if !asSelf {
			r.Declare("it", lambda.Line(), 0, subject)
		}
		result = r.expr(lambda.Child("statements"))
		r.Leave()
	}
	if word == "apply" || word == "also" || strings.HasPrefix(word, "take") {
		return subject, true
	}
	return result, true
}

// lambda reads one, whose "this" is self if that is given.
func (r *kotlinReader) lambda(n tree.Node, self facts.Ref) facts.Ref {
	return r.closure(n, func() facts.Ref {
		r.Current().Receiver = self
		params := n.Child("lambda_parameters")
		if !params.Exists() && self == 0 {
			r.Flag(r.Param("it", n.Line(), 0, r.Lookup("it")), facts.Optional) // one that takes nothing sees the "it" around it
		}
		for param := range params.Children() {
			if param.Kind() == "variable_declaration" {
				r.Param(nameOf(param.Child("simple_identifier")), param.Line(), r.typ(typeIn(param)), 0)
			} else {
				r.variables(param, r.Param("", param.Line(), 0, 0))
			}
		}
		return r.expr(n.Child("statements"))
	})
}
