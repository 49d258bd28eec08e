package golang

import (
	"go/ast"
	"go/token"

	"omm/internal/facts"
)

func (r *reader) statements(list []ast.Stmt) {
	for _, s := range list {
		r.statement(s)
	}
}

// begin starts a block that opens at a position, with the text between two others as its head.
func (r *reader) begin(kind facts.BlockKind, at, from, to token.Pos) {
	start, end := 0, 0
	if from < to {
		start, end = r.offset(from), r.offset(to)
	}
	r.Begin(kind, r.line(at), start, end)
}

func (r *reader) statement(s ast.Stmt) {
	switch s := s.(type) {
	case *ast.ExprStmt:
		r.expr(s.X)
	case *ast.AssignStmt:
		r.assignment(s)
	case *ast.ReturnStmt:
		if values := r.exprs(s.Results); len(values) == 1 {
			r.Return(values[0])
		} else if len(values) > 1 && values[0] != 0 {
			r.Return(r.Tuple(values...))
		}
	case *ast.DeclStmt:
		if decl, ok := s.Decl.(*ast.GenDecl); ok {
			r.declaration(decl)
		}
	case *ast.IncDecStmt:
		r.expr(s.X)
	case *ast.SendStmt:
		r.expr(s.Chan)
		r.expr(s.Value)
	case *ast.LabeledStmt:
		r.statement(s.Stmt)
	case *ast.GoStmt:
		r.later(facts.Async, s.Pos(), s.Call)
	case *ast.DeferStmt:
		r.later(facts.Defer, s.Pos(), s.Call)
	case *ast.BlockStmt, *ast.IfStmt, *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt:
		r.Enter()
		r.compound(s)
		r.Leave()
	}
}

func (r *reader) later(kind facts.BlockKind, at token.Pos, call *ast.CallExpr) {
	r.begin(kind, at, 0, 0)
	r.expr(call)
	r.End()
}

func (r *reader) compound(s ast.Stmt) {
	switch s := s.(type) {
	case *ast.BlockStmt:
		r.statements(s.List)
	case *ast.IfStmt:
		r.statement(s.Init)
		r.expr(s.Cond)
		r.begin(facts.If, s.Pos(), s.Cond.Pos(), s.Cond.End())
		r.statements(s.Body.List)
		r.End()
		if s.Else != nil {
			r.begin(facts.Else, s.Else.Pos(), s.Cond.Pos(), s.Cond.End())
			r.statement(s.Else)
			r.End()
		}
	case *ast.ForStmt:
		r.statement(s.Init)
		r.begin(facts.Loop, s.Pos(), s.Pos(), s.Body.Pos())
		r.expr(s.Cond)
		r.statements(s.Body.List)
		r.statement(s.Post)
		r.End()
	case *ast.RangeStmt:
		over := r.expr(s.X)
		r.begin(facts.Loop, s.Pos(), s.Pos(), s.Body.Pos())
		if s.Key != nil {
			r.assign(s.Tok, s.Key, r.Key(over))
		}
		if s.Value != nil {
			r.assign(s.Tok, s.Value, r.Element(over))
		}
		r.statements(s.Body.List)
		r.End()
	case *ast.SwitchStmt:
		r.statement(s.Init)
		r.expr(s.Tag)
		r.cases(s.Body, func(c *ast.CaseClause) { r.exprs(c.List) })
	case *ast.TypeSwitchStmt:
		r.typeSwitch(s)
	case *ast.SelectStmt:
		r.cases(s.Body, nil)
	}
}

// cases reads the arms of a switch or select. head reads what a switch's arm tests.
func (r *reader) cases(body *ast.BlockStmt, head func(*ast.CaseClause)) {
	for _, arm := range body.List {
		switch arm := arm.(type) {
		case *ast.CaseClause:
			r.begin(facts.Case, arm.Pos(), arm.Pos(), arm.Colon)
			head(arm)
			r.statements(arm.Body)
			r.End()
		case *ast.CommClause:
			r.begin(facts.Case, arm.Pos(), arm.Pos(), arm.Colon)
			r.statement(arm.Comm)
			r.statements(arm.Body)
			r.End()
		}
	}
}

func (r *reader) typeSwitch(s *ast.TypeSwitchStmt) {
	r.statement(s.Init)
	var name *ast.Ident
	var value facts.Ref
	if assign, ok := s.Assign.(*ast.AssignStmt); ok && len(assign.Rhs) == 1 {
		name, _ = assign.Lhs[0].(*ast.Ident)
		value = r.expr(assign.Rhs[0])
	} else {
		r.statement(s.Assign)
	}
	r.cases(s.Body, func(c *ast.CaseClause) {
		var stated facts.Ref
		for _, typ := range c.List {
			if stated = r.typ(typ); len(c.List) > 1 {
				stated = 0
			}
		}
		if name != nil {
			r.Declare(name.Name, r.line(c.Pos()), stated, value)
		}
	})
}

func (r *reader) assignment(s *ast.AssignStmt) {
	for i, value := range r.assigned(s.Rhs, len(s.Lhs)) {
		if s.Tok == token.ADD_ASSIGN {
			value = r.Concat(r.expr(s.Lhs[i]), value)
		}
		r.assign(s.Tok, s.Lhs[i], value)
	}
}

// assigned gives the value for each of n variables.
func (r *reader) assigned(list []ast.Expr, n int) []facts.Ref {
	values := r.exprs(list)
	if len(values) == n {
		return values
	}
	spread := make([]facts.Ref, n)
	if len(values) != 1 || n == 0 {
		return spread
	}
	if _, isCall := ast.Unparen(list[0]).(*ast.CallExpr); !isCall { // value, ok
		spread[0] = values[0]
		return spread
	}
	for i := range spread {
		spread[i] = r.Nth(values[0], i)
	}
	return spread
}

// keepsType reports whether a variable's type is stated, or a value is a chain of calls on that variable.
func (r *reader) keepsType(variable, value facts.Ref) bool {
	held, e := r.File.Expr(variable), r.File.Expr(value)
	for e.Op() == facts.Call {
		e = e.Receiver()
	}
	return e == held || held.Op() == facts.Local && held.X().Op() == facts.Typed
}

func (r *reader) assign(operator token.Token, to ast.Expr, value facts.Ref) {
	name, isName := to.(*ast.Ident)
	switch {
	case isName && name.Name == "_":
	case isName && operator == token.DEFINE:
		r.Declare(name.Name, r.line(name.Pos()), 0, value)
	case isName && r.Lookup(name.Name) != 0:
		// Its type cannot change, but a string's text is worth following, and so is any value that cannot hide that type.
		held := r.Lookup(name.Name)
		wasText := r.Op(held) == facts.Local && r.Op(r.File.Nodes[held].X) == facts.String
		if op := r.Op(value); op == facts.String || op == facts.Concat || op == facts.Declared || wasText || r.keepsType(held, value) {
			r.Set(name.Name, r.line(name.Pos()), value)
		}
	default:
		if _, throughPointer := to.(*ast.StarExpr); throughPointer {
			r.expr(to)
		} else {
			r.Assign(r.expr(to), value)
		}
	}
}
