package routes

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/strs"
	"omm/internal/system/program"
)

// urlconfs reads Django's lists of URL patterns.
type urlconfs struct {
	*listing
	lists    []*facts.Symbol // each module's urlpatterns
	added    map[*facts.Symbol][]facts.Expr
	open     map[*facts.Symbol]bool // the lists being read, which may be made from themselves
	included map[*facts.Symbol]bool
}

func (l *listing) django() {
	if !l.Uses("django", "Django", "rest_framework") {
		return
	}
	u := &urlconfs{listing: l, added: map[*facts.Symbol][]facts.Expr{}, open: map[*facts.Symbol]bool{}, included: map[*facts.Symbol]bool{}}
	var settings, roots []*facts.Symbol
	for _, f := range l.Files {
		for _, s := range f.Symbols {
			if s.Parent == nil && s.Name == "urlpatterns" {
				u.lists = append(u.lists, s)
			} else if s.Name == "ROOT_URLCONF" {
				settings = append(settings, s)
			}
		}
	}
	for _, e := range l.CallsOf("append", "extend", "insert") {
		if list := e.Receiver().Target(); list != nil && e.File.Language == "python" {
			u.added[list] = append(u.added[list], e.Arg(e.NumArgs()-1))
		}
	}
	for _, s := range settings {
		if root := u.module(s.File, l.text(program.Of(s.File.Expr(s.Value)))); root != nil {
			roots = append(roots, root)
		}
	}
	if roots == nil { // then they are the lists that no other includes
		u.listing = &listing{Program: l.Program, seen: map[facts.Entry]bool{}}
		for _, list := range u.lists {
			u.list(list, "", 0)
		}
		u.listing, roots = l, slices.DeleteFunc(slices.Clone(u.lists), func(s *facts.Symbol) bool { return u.included[s] })
	}
	for _, root := range roots {
		u.list(root, "", 0)
	}
}

// module is the urlpatterns of the module that a dotted name means in a file, or nil.
func (u *urlconfs) module(from *facts.File, name string) *facts.Symbol {
	ending := "/" + strings.ReplaceAll(strings.Trim(name, "."), ".", "/")
	fitting := slices.DeleteFunc(slices.Clone(u.lists), func(s *facts.Symbol) bool {
		return !strings.HasSuffix(strings.TrimSuffix(strings.TrimSuffix("/"+s.File.Path, ".py"), "/__init__"), ending) || s.File == from && u.open[s]
	})
	if !strings.HasPrefix(name, ".") {
		slices.SortStableFunc(fitting, func(a, b *facts.Symbol) int { return len(a.File.Path) - len(b.File.Path) })
	}
	return cmp.Or(paths.Closest(from.Path, fitting, func(s *facts.Symbol) string { return s.File.Path })...)
}

// list reads all that a variable is given.
func (u *urlconfs) list(s *facts.Symbol, prefix string, depth int) {
	if s == nil || u.open[s] {
		return
	}
	u.open[s], u.included[s] = true, u.included[s] || depth > 0
	for _, e := range slices.Concat([]facts.Expr{s.File.Expr(s.Value)}, u.Assigned(s), u.added[s]) {
		u.patterns(program.Of(e), prefix, depth+1)
	}
	u.open[s] = false
}

// patterns reads a pattern, or whatever gives a list of them.
func (u *urlconfs) patterns(v program.Value, prefix string, depth int) {
	if v.Ref == 0 || depth > 4*maxDepth || !u.spend() { // each level is a variable, a list, a path and an include
		return
	}
	var inner []program.Value
	switch name, target := v.CalledName(), v.Target(); {
	case v.Op() == facts.Array || v.Op() == facts.Tuple || v.Op() == facts.Concat:
		inner = argumentsOf(v)
	case v.Op() == facts.Member && v.Name() == "urls" && target == nil:
		u.router(v.With(v.X()), prefix)
	case v.IsCall() && isOneOf(name, "path re_path url"):
		for _, call := range u.Cases(v, v.Arg(0)) {
			u.pattern(call, prefix, depth)
		}
	case v.IsCall() && name == "include":
		u.include(v.Argument(0, "arg"), prefix, depth)
	case v.IsCall() && name == "i18n_patterns":
		if inner = positional(v); v.Pair("prefix_default_language").Name() != "False" {
			prefix += "{language}/"
		}
	case v.IsCall() && target == nil:
		inner = positional(v) // format_suffix_patterns, list
	case target != nil && (target.Kind == facts.Var || target.Kind == facts.Const) && !v.IsCall():
		u.list(target, prefix, depth)
	default:
		inner = u.Steps(v)
	}
	for _, item := range inner {
		u.patterns(item, prefix, depth+1)
	}
}

func (u *urlconfs) include(v program.Value, prefix string, depth int) {
	if v.Op() == facts.Tuple && v.NumArgs() == 2 && v.Arg(1).Op() == facts.String { // with its namespace
		v = v.Argument(0)
	}
	name, root := v.Dotted()
	if v.Op() == facts.String || v.Op() == facts.Concat && v.Arg(0).Op() == facts.String {
		name = u.text(v)
	}
	for _, alias := range v.File.Aliases {
		if root.Op() == facts.Name && alias.Name == root.Name() {
			imported, _ := v.File.Expr(alias.Ref).Dotted()
			name = imported + strings.TrimPrefix(name, root.Name())
		}
	}
	if list := u.module(v.File, name); list != nil && v.Target() == nil {
		u.list(list, prefix, depth+1)
	} else {
		u.patterns(v, prefix, depth+1)
	}
}

func (u *urlconfs) pattern(call program.Value, prefix string, depth int) {
	own, view := u.text(call.Argument(0, "route", "regex")), call.Argument(1, "view")
	if call.CalledName() != "path" {
		own = regexpPath(own)
	}
	if view.CalledName() == "include" || view.Name() == "urls" || view.Op() == facts.Tuple {
		u.patterns(view, prefix+own, depth+1)
		return
	}
	for _, end := range u.view(view, 0) {
		u.route([]string{cmp.Or(end.method, anyMethod)}, joinPath(prefix+own), call.Place(), end.handler)
	}
}

// router adds the routes of the viewsets that are registered with one of REST framework's routers.
func (u *urlconfs) router(v program.Value, prefix string) {
	for _, made := range u.Sources(v) {
		slash := "/"
		if made.Pair("trailing_slash").Name() == "False" {
			slash = ""
		}
		for _, e := range u.CallsOf("register") {
			if e.File.Language != "python" || e.NumArgs() < 2 ||
				!slices.ContainsFunc(u.Sources(program.Of(e.Receiver())), func(other program.Value) bool { return other.Expr == made.Expr }) {
				continue
			}
			call := program.Of(e)
			if class := call.Argument(1, "viewset").Target(); class != nil && class.Kind.IsType() {
				u.viewset(class, joinPath(prefix+u.parents(made, 0), regexpPath(u.text(call.Argument(0, "prefix")))), slash, e.Place())
			}
		}
	}
}

// parents is the start of the paths of a router that is nested in another.
func (u *urlconfs) parents(made program.Value, depth int) string {
	if !strings.HasPrefix(made.CalledName(), "Nested") || depth > maxDepth {
		return ""
	}
	above := ""
	for _, parent := range u.Sources(made.Argument(0, "parent_router")) {
		above = u.parents(parent, depth+1)
	}
	return above + u.text(made.Argument(1, "parent_prefix")) + "/{" + cmp.Or(u.text(made.Argument(-1, "lookup")), "parent") + "_pk}/"
}

// regexpPath writes a regular expression as a path: a group is a parameter, and what is optional is left out.
func regexpPath(pattern string) string {
	var path strings.Builder
	for i := 0; i < len(pattern); i++ {
		switch c := pattern[i]; {
		case c == '^' || c == '$' || c == '?':
		case c == '(' || c == '[' || strs.HasAnyPrefix(pattern[i:], ".*", ".+", `\d`, `\w`):
			end := groupEnd(pattern, i)
			group, name := pattern[i:end], "param"
			if rest, named := strings.CutPrefix(group, "(?P<"); named {
				name = strs.Before(rest, ">")
			}
			inner, plain := strings.CutPrefix(group, "(?:")
			switch optional := strings.HasPrefix(pattern[end:], "?"); {
			case optional && name == "param", strs.HasAnyPrefix(group, "(?!", "(?=", "(?i"):
			case plain && !strings.Contains(inner, "|"):
				path.WriteString(regexpPath(strings.TrimSuffix(inner, ")")))
			default:
				path.WriteString("{" + name + "}")
			}
			i = len(pattern) - len(strings.TrimLeft(pattern[end:], "*+")) - 1
		case c == '\\' && i+1 < len(pattern):
			if i++; pattern[i] != 'Z' {
				path.WriteByte(pattern[i])
			}
		default:
			path.WriteByte(c)
		}
	}
	return path.String()
}

// groupEnd is the offset after the group, class or two-byte wildcard that starts at i.
func groupEnd(pattern string, i int) int {
	if pattern[i] != '(' && pattern[i] != '[' {
		return i + 2
	}
	depth, inClass := 0, false
	for ; i < len(pattern); i++ {
		switch c := pattern[i]; {
		case c == '\\':
			i++
		case c == '[' || c == ']':
			inClass = c == '['
		case c == '(' && !inClass:
			depth++
		case c == ')' && !inClass:
			depth--
		}
		if depth == 0 && !inClass {
			return min(i+1, len(pattern))
		}
	}
	return len(pattern)
}
