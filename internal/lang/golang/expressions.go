package golang

import (
	"fmt"
	"go/ast"
	"go/token"
	"strconv"
	"strings"

	"omm/internal/facts"
)

func (r *reader) exprs(list []ast.Expr) []facts.Ref {
	refs := make([]facts.Ref, len(list))
	for i, e := range list {
		refs[i] = r.expr(e)
	}
	return refs
}

// expr reads a value. Pointers make no difference to what is called, and are left out.
func (r *reader) expr(e ast.Expr) facts.Ref {
	switch e := e.(type) {
	case *ast.Ident:
		return r.name(e)
	case *ast.SelectorExpr:
		return r.Member(r.expr(e.X), e.Sel.Name, r.line(e.Sel.Pos()))
	case *ast.CallExpr:
		return r.call(e)
	case *ast.BasicLit:
		return r.literal(e)
	case *ast.BinaryExpr:
		x, y := r.expr(e.X), r.expr(e.Y)
		switch e.Op {
		case token.ADD:
			return r.Concat(x, y)
		case token.OR, token.AND:
			// A flag stands for the type of the set, but a number would pass for its value too.
			if r.Op(x) != facts.Literal {
				return x
			}
		case token.MUL:
			if unit, ok := e.Y.(*ast.SelectorExpr); ok && fmt.Sprint(unit.X) == "time" {
				return y
			}
		}
	case *ast.UnaryExpr:
		if e.Op == token.ARROW {
			return r.Element(r.expr(e.X))
		}
		if number, ok := e.X.(*ast.BasicLit); ok && e.Op == token.SUB {
			return r.Literal("-"+number.Value, r.line(e.Pos()))
		}
		return r.expr(e.X)
	case *ast.StarExpr:
		return r.expr(e.X)
	case *ast.ParenExpr:
		return r.expr(e.X)
	case *ast.IndexExpr:
		return r.Index(r.expr(e.X), r.expr(e.Index))
	case *ast.IndexListExpr:
		return r.Generic(r.expr(e.X), r.exprs(e.Indices)...)
	case *ast.SliceExpr:
		return r.exprs([]ast.Expr{e.X, e.Low, e.High, e.Max})[0]
	case *ast.TypeAssertExpr:
		x := r.expr(e.X)
		return r.Typed(r.typ(e.Type), x)
	case *ast.CompositeLit:
		return r.composite(e, 0, nil)
	case *ast.FuncLit:
		line := r.line(e.Pos())
		s := r.Open(facts.Closure, "", line, line)
		r.signatureAndBody(s, e.Type, e.Body)
		s.EndLine = r.line(e.End() - 1)
		return r.Close()
	case *ast.ArrayType, *ast.MapType, *ast.ChanType, *ast.FuncType, *ast.StructType, *ast.InterfaceType:
		return r.typ(e)
	}
	return 0
}

func isBasic(name string) bool {
	switch name {
	case "string", "int", "bool", "error", "byte", "any", "rune", "int8", "int16", "int32", "int64",
		"uint", "uint8", "uint16", "uint32", "uint64", "uintptr", "float32", "float64", "complex64", "complex128", "comparable":
		return true
	}
	return false
}

func (r *reader) name(id *ast.Ident) facts.Ref {
	if local := r.Lookup(id.Name); local != 0 {
		return local
	}
	switch {
	case id.Name == "nil", id.Name == "_", id.Name == "iota":
		return 0
	case id.Name == "true", id.Name == "false":
		return r.Literal(id.Name, r.line(id.Pos()))
	case isBasic(id.Name):
		return r.Builtin(id.Name)
	}
	return r.Free(id.Name, r.line(id.Pos()))
}

func (r *reader) literal(e *ast.BasicLit) facts.Ref {
	if e.Kind != token.STRING {
		return r.Literal(e.Value, r.line(e.Pos()))
	}
	content, _ := strconv.Unquote(e.Value)
	return r.String(content, r.line(e.Pos()))
}

func (r *reader) call(e *ast.CallExpr) facts.Ref {
	if id, ok := e.Fun.(*ast.Ident); ok && len(e.Args) > 0 && r.Lookup(id.Name) == 0 {
		switch id.Name {
		case "len", "cap":
			r.exprs(e.Args)
			return 0
		case "make", "new":
			return r.Typed(r.exprs(e.Args)[0], 0)
		}
	}
	callee, args := r.expr(e.Fun), r.exprs(e.Args)
	if len(args) == 1 && (isTypeSyntax(e.Fun) || r.Op(callee) == facts.Builtin) {
		return r.Typed(callee, args[0])
	}
	if last := len(args) - 1; e.Ellipsis.IsValid() && last >= 0 {
		args[last] = r.Spread(args[last])
	}
	return r.Call(callee, r.line(e.Lparen), args...)
}

// isTypeSyntax reports whether calling e can only be a conversion.
func isTypeSyntax(e ast.Expr) bool {
	switch ast.Unparen(e).(type) {
	case *ast.ArrayType, *ast.MapType, *ast.ChanType, *ast.FuncType, *ast.InterfaceType, *ast.StarExpr:
		return true
	}
	return false
}

// composite reads a literal. One inside another may leave out its type, which is then implied, and written as syntax.
func (r *reader) composite(e *ast.CompositeLit, implied facts.Ref, syntax ast.Expr) facts.Ref {
	typ := implied
	if e.Type != nil {
		typ, syntax = r.typ(e.Type), e.Type
	}
	var itemSyntax ast.Expr
	switch syntax := syntax.(type) {
	case *ast.ArrayType:
		itemSyntax = syntax.Elt
	case *ast.MapType:
		itemSyntax = syntax.Value
	}
	var itemType facts.Ref
	item := func(e ast.Expr) facts.Ref {
		inner, ok := e.(*ast.CompositeLit)
		if !ok || inner.Type != nil {
			return r.expr(e)
		}
		if itemType == 0 {
			itemType = r.Element(typ)
		}
		return r.composite(inner, itemType, itemSyntax)
	}
	items, keyed := make([]facts.Ref, len(e.Elts)), false
	for i, elt := range e.Elts {
		pair, ok := elt.(*ast.KeyValueExpr)
		if !ok {
			items[i] = item(elt)
		} else if field, ok := pair.Key.(*ast.Ident); ok && itemSyntax == nil {
			value := item(pair.Value)
			items[i] = r.Pair(field.Name, r.line(field.Pos()), value)
		} else {
			items[i] = r.Entry(item(pair.Key), item(pair.Value))
		}
		keyed = keyed || ok
	}
	switch _, anonymous := syntax.(*ast.StructType); {
	case e.Type != nil && itemSyntax == nil && !anonymous:
		return r.New(typ, r.line(e.Pos()), items...)
	case keyed:
		return r.Typed(typ, r.Record(items...))
	case itemSyntax != nil:
		return r.Typed(typ, r.Array(items...))
	}
	return r.Typed(typ, r.Tuple(items...))
}

// typ reads a type.
func (r *reader) typ(e ast.Expr) facts.Ref {
	switch e := e.(type) {
	case *ast.Ident:
		if isBasic(e.Name) {
			return r.Builtin(e.Name)
		}
		return r.TypeName(e.Name, r.line(e.Pos()))
	case *ast.SelectorExpr:
		if pkg, ok := e.X.(*ast.Ident); ok {
			line := r.line(e.Pos())
			return r.TypeMember(r.Free(pkg.Name, line), e.Sel.Name, line)
		}
	case *ast.StarExpr:
		return r.typ(e.X)
	case *ast.ParenExpr:
		return r.typ(e.X)
	case *ast.ArrayType:
		r.expr(e.Len)
		return r.ListOf(r.typ(e.Elt))
	case *ast.Ellipsis:
		return r.ListOf(r.typ(e.Elt))
	case *ast.MapType:
		return r.MapOf(r.typ(e.Key), r.typ(e.Value))
	case *ast.ChanType:
		item := r.typ(e.Value)
		return r.MapOf(item, item) // a loop's first variable takes its items
	case *ast.FuncType:
		params := r.types(e.Params, false)
		return r.FuncType(r.results(e.Results, false), params...)
	case *ast.IndexExpr, *ast.IndexListExpr:
		x, list := indexed(e)
		generic, args := r.typ(x), make([]facts.Ref, len(list))
		for i, arg := range list {
			args[i] = r.typ(arg)
		}
		return r.Generic(generic, args...)
	case *ast.UnaryExpr:
		return r.typ(e.X)
	case *ast.BinaryExpr:
		return r.Either(r.typ(e.X), r.typ(e.Y))
	case *ast.StructType, *ast.InterfaceType:
		if strings.HasSuffix(r.Src[:r.offset(e.End())], "{}") {
			return r.Builtin("any")
		}
		r.members(r.Open(facts.Type, "", r.line(e.Pos()), r.line(e.End()-1)), e)
		return r.Close()
	}
	return 0
}
