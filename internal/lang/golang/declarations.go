package golang

import (
	"go/ast"
	"go/token"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/comment"
)

// open starts a symbol. commented is where the declaration that a comment would describe starts.
func (r *reader) open(kind facts.Kind, name *ast.Ident, commented, end token.Pos) *facts.Symbol {
	line := r.line(name.Pos())
	s := r.Open(kind, name.Name, line, line+strings.Count(r.Src[r.offset(name.Pos()):max(r.offset(name.Pos()), r.offset(end))], "\n"))
	if s.Exported = name.IsExported(); kind != facts.Field && !s.Is(facts.InFunction) {
		s.Doc = comment.Backtick.DocAbove(r.Src, r.offset(commented))
	}
	return s
}

func (r *reader) function(decl *ast.FuncDecl) {
	s := r.open(facts.Function, decl.Name, decl.Pos(), decl.End())
	s.Signature = r.code(decl.Pos(), decl.Type.End())
	switch {
	case decl.Recv != nil && len(decl.Recv.List) == 1:
		r.receiver(s, decl.Recv.List[0])
	case s.Name == "main" && r.File.Package == "main":
		r.File.Entry = true
		s.Modifiers |= facts.Main
	case s.Name == "init":
		s.Modifiers |= facts.Main
	}
	r.signatureAndBody(s, decl.Type, decl.Body)
	r.Close()
}

func (r *reader) receiver(s *facts.Symbol, field *ast.Field) {
	typ := ast.Unparen(field.Type)
	if star, ok := typ.(*ast.StarExpr); ok {
		typ = star.X
	}
	name, params := indexed(typ)
	for _, param := range params {
		if id, ok := param.(*ast.Ident); ok {
			r.TypeParam(id.Name, s.Line, 0)
		}
	}
	id, ok := name.(*ast.Ident)
	if !ok {
		return
	}
	s.Kind, s.Exported = facts.Method, s.Exported && id.IsExported()
	r.Attach(r.typ(typ), id.Name)
	for _, own := range field.Names {
		r.Declare(own.Name, s.Line, s.Receiver, 0)
	}
}

// indexed takes x[a, b] apart.
func indexed(e ast.Expr) (ast.Expr, []ast.Expr) {
	switch e := e.(type) {
	case *ast.IndexExpr:
		return e.X, []ast.Expr{e.Index}
	case *ast.IndexListExpr:
		return e.X, e.Indices
	}
	return e, nil
}

func fields(list *ast.FieldList) []*ast.Field {
	if list == nil {
		return nil
	}
	return list.List
}

func (r *reader) typeParams(list *ast.FieldList) {
	for _, field := range fields(list) {
		bound := r.typ(field.Type)
		for _, name := range field.Names {
			r.TypeParam(name.Name, r.line(name.Pos()), bound)
		}
	}
}

func (r *reader) signatureAndBody(s *facts.Symbol, typ *ast.FuncType, body *ast.BlockStmt) {
	r.typeParams(typ.TypeParams)
	for _, field := range fields(typ.Params) {
		var flags facts.Flags
		if _, ok := field.Type.(*ast.Ellipsis); ok {
			flags = facts.Variadic
		}
		stated, line := r.typ(field.Type), r.line(field.Pos())
		if len(field.Names) == 0 {
			r.Flag(r.Param("", line, stated, 0), flags)
		}
		for _, name := range field.Names {
			r.Flag(r.Param(name.Name, line, stated, 0), flags)
		}
	}
	s.Type = r.results(typ.Results, body != nil)
	if body != nil {
		r.statements(body.List)
	}
}

// types gives the type of each name in a list, and with declare makes the names local variables.
func (r *reader) types(list *ast.FieldList, declare bool) (types []facts.Ref) {
	for _, field := range fields(list) {
		stated := r.typ(field.Type)
		for i := range max(1, len(field.Names)) {
			if types = append(types, stated); declare && i < len(field.Names) {
				r.Declare(field.Names[i].Name, r.line(field.Pos()), stated, 0)
			}
		}
	}
	return types
}

func (r *reader) results(list *ast.FieldList, declare bool) facts.Ref {
	switch types := r.types(list, declare); len(types) {
	case 0:
		return 0
	case 1:
		return types[0]
	default:
		return r.Tuple(types...)
	}
}

func (r *reader) declaration(decl *ast.GenDecl) {
	var last *ast.ValueSpec // a constant with no value repeats the one before it
	for _, spec := range decl.Specs {
		commented := spec.Pos()
		if !decl.Lparen.IsValid() {
			commented = decl.Pos()
		}
		switch spec := spec.(type) {
		case *ast.ImportSpec:
			im := r.Import(strings.Trim(spec.Path.Value, "\"`"), r.line(spec.Path.Pos()))
			if spec.Name != nil {
				im.Alias = spec.Name.Name
			}
		case *ast.TypeSpec:
			r.typeSpec(spec, commented)
		case *ast.ValueSpec:
			if last == nil || decl.Tok != token.CONST || len(spec.Values) > 0 {
				last = spec
			}
			r.valueSpec(decl.Tok, spec, last.Type, commented)
		}
	}
}

func (r *reader) typeSpec(spec *ast.TypeSpec, commented token.Pos) {
	s := r.open(facts.Type, spec.Name, commented, spec.End())
	defer r.Close()
	r.typeParams(spec.TypeParams)
	end := spec.End()
	if members := r.members(s, spec.Type); members != nil {
		end = members.Opening
	} else if spec.Assign.IsValid() {
		s.Type, s.Modifiers = r.typ(spec.Type), s.Modifiers|facts.TypeAlias
	} else {
		s.Bases = r.List(r.typ(spec.Type))
	}
	s.Signature = "type " + r.code(spec.Pos(), end)
}

// members reads the fields of a struct or the methods of an interface into the open symbol. For any other type it returns nil.
func (r *reader) members(owner *facts.Symbol, typ ast.Expr) (list *ast.FieldList) {
	switch typ := typ.(type) {
	case *ast.StructType:
		list = typ.Fields
	case *ast.InterfaceType:
		list, owner.Kind = typ.Methods, facts.Interface
	}
	var bases []facts.Ref
	for _, field := range fields(list) {
		if method, ok := field.Type.(*ast.FuncType); ok && owner.Kind == facts.Interface && len(field.Names) == 1 {
			s := r.open(facts.Method, field.Names[0], field.Pos(), field.End())
			s.Signature, s.Modifiers = r.code(field.Pos(), field.End()), s.Modifiers|facts.Abstract|facts.Minor
			r.signatureAndBody(s, method, nil)
			r.Close()
			continue
		}
		stated, names := r.typ(field.Type), field.Names
		if len(names) == 0 {
			if bases = append(bases, stated); owner.Kind != facts.Interface {
				names = embeddedName(field.Type)
			}
		}
		for _, name := range names {
			s := r.open(facts.Field, name, field.Pos(), field.End())
			if s.Type = stated; field.Tag != nil {
				s.Annotations = r.List(r.literal(field.Tag))
			}
			r.Close()
		}
	}
	owner.Bases = r.List(bases...)
	return list
}

// embeddedName is the name of the field that embeds a type.
func embeddedName(typ ast.Expr) []*ast.Ident {
	switch typ, _ := indexed(typ); typ := typ.(type) {
	case *ast.StarExpr:
		return embeddedName(typ.X)
	case *ast.SelectorExpr:
		return []*ast.Ident{typ.Sel}
	case *ast.Ident:
		return []*ast.Ident{typ}
	}
	return nil
}

// valueSpec leaves values out of signatures, as they change often.
func (r *reader) valueSpec(keyword token.Token, spec *ast.ValueSpec, typ ast.Expr, commented token.Pos) {
	if r.InFunction() {
		stated := r.typ(typ)
		for i, value := range r.assigned(spec.Values, len(spec.Names)) {
			r.Declare(spec.Names[i].Name, r.line(spec.Pos()), stated, value)
		}
		return
	}
	kind := facts.Var
	if keyword == token.CONST {
		kind = facts.Const
	}
	var values []facts.Ref
	for i, name := range spec.Names {
		named := name.Name != "_"
		if named {
			r.open(kind, name, commented, spec.End())
		}
		if len(spec.Values) == len(spec.Names) {
			values = append(values, r.expr(spec.Values[i]))
		} else if i == 0 {
			values = r.assigned(spec.Values, len(spec.Names))
		}
		if stated := r.typ(typ); named {
			s := r.Current()
			if s.Type, s.Value = stated, values[i]; s.Exported {
				s.Signature = kind.String() + " " + s.Name
			}
			r.Close()
		}
	}
}
