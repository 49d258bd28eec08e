package ruby

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// A macro is a call in the body of a class. Those of Ruby and Rails that declare or name methods are understood here.

func (r *reader) macro(c *send) {
	names := r.names(c.args)
	switch c.name {
	case "include", "prepend":
		for _, module := range slices.Backward(c.args) {
			if r.singleton {
				r.extend(module)
			} else if module != 0 {
				r.class.mixins = append(r.class.mixins, module)
			}
		}
	case "extend":
		for _, module := range c.args {
			if r.Op(module) == facts.Self {
				r.extendSelf()
			}
			// These two bring only macros, and would make every unknown method of the module seem theirs.
			if r.Op(module) == facts.Name && !slices.Contains([]string{"ActiveSupport.Concern", "Forwardable"}, r.NameOf(module)) {
				r.extend(module)
			}
		}
	case "module_function":
		r.extendSelf()
	case "attr", "attr_reader", "attr_writer", "attr_accessor":
		r.attributes(c, names, r.singleton)
	case "cattr_reader", "cattr_accessor", "mattr_reader", "mattr_accessor", "class_attribute":
		r.attributes(c, names, true)
		r.attributes(c, names, false)
	case "alias_method":
		if len(names) == 2 {
			r.alias(c.node, names[0], names[1])
		}
	case "delegate":
		to, prefix := r.option(c, "to"), ""
		if given := r.option(c, "prefix"); r.Op(given) == facts.String {
			prefix = r.NameOf(given) + "_"
		} else if r.NameOf(given) == "true" {
			prefix = r.NameOf(to) + "_"
		}
		for _, name := range names {
			r.forward(c, prefix+name, to, name)
		}
	case "def_delegators":
		for _, name := range r.names(c.args[min(1, len(c.args)):]) {
			r.forward(c, name, c.args[0], name)
		}
	case "def_delegator":
		if len(c.args) > 1 && len(names) > 0 {
			r.forward(c, names[len(names)-1], c.args[0], r.NameOf(c.args[1]))
		}
	case "has_many", "has_and_belongs_to_many", "has_one", "belongs_to":
		if len(names) > 0 {
			r.association(c, names[0])
		}
	case "helper_method":
		for _, name := range names {
			r.Member(r.instance(), name, c.line)
		}
	default:
		r.callbacks(c, names)
	}
}

// names lists the arguments that are symbols or strings.
func (r *reader) names(args []facts.Ref) (names []string) {
	for _, arg := range args {
		if r.Op(arg) == facts.String && r.NameOf(arg) != "" {
			names = append(names, r.NameOf(arg))
		}
	}
	return names
}

// option is the value of a keyword argument, or zero.
func (r *reader) option(c *send, key string) facts.Ref {
	for _, arg := range c.args {
		if r.Op(arg) == facts.Pair && r.NameOf(arg) == key {
			return r.File.Nodes[arg].X
		}
	}
	return 0
}

func (r *reader) instance() facts.Ref {
	return r.Typed(r.Flag(r.Declared(r.class.symbol), facts.Aliased), 0)
}

// maxMacroSignature spares each of the methods that one long macro declares a copy of all of it.
const maxMacroSignature = 200

// generate declares a method that a macro makes. body reports it, and gives its result.
func (r *reader) generate(n tree.Node, name string, static bool, body func() facts.Ref) {
	s, outer := r.openMethod(name, n, static)
	s.Signature = strings.ToValidUTF8(strs.FirstLine(n.Text()[:min(len(n.Text()), maxMacroSignature)]), "")
	s.Modifiers |= facts.Minor
	r.Return(body())
	r.closeMethod(outer)
}

func (r *reader) attributes(c *send, names []string, static bool) {
	for _, name := range names {
		if c.name != "attr_writer" {
			r.generate(c.node, name, static, func() facts.Ref { return r.Member(r.Self(c.line), "@"+name, c.line) })
		}
		if c.name != "attr" && !strings.HasSuffix(c.name, "_reader") {
			r.generate(c.node, name+"=", static, func() facts.Ref {
				r.field("@"+name, c.line, r.Param(name, c.line, 0, 0))
				return 0
			})
		}
	}
}

func (r *reader) alias(n tree.Node, name, original string) {
	if !strings.HasPrefix(name, "$") {
		r.generate(n, name, r.singleton, func() facts.Ref { return r.Call(r.Free(original, n.Line()), n.Line()) })
	}
}

// forward declares a method that calls one of another object. to is that, or names the method or variable that gives it.
func (r *reader) forward(c *send, name string, to facts.Ref, original string) {
	if to == 0 { // some other macro of that name
		return
	}
	r.generate(c.node, name, r.singleton, func() facts.Ref {
		switch holder := r.NameOf(to); {
		case r.Op(to) != facts.String:
		case holder == "class":
			to = r.Declared(r.class.symbol)
		case strings.HasPrefix(holder, "@"):
			to = r.Member(r.Self(c.line), holder, c.line)
		case strs.IsCapitalized(holder):
			to = r.Free(dotted(holder), c.line)
		default:
			to = r.Call(r.Free(holder, c.line), c.line)
		}
		return r.Call(r.Member(to, original, c.line), c.line)
	})
}

// methodFromBlock reads the arguments of a macro whose block or lambda is the body of a method, and reports whether it is one.
func (r *reader) methodFromBlock(c *send) bool {
	first := c.arguments.First()
	body := c.node.Field("block").Or(first.Next())
	if c.name != "scope" && c.name != "define_method" && c.name != "define_singleton_method" ||
		first.Kind() != "simple_symbol" || body.Kind() != "lambda" && body.FieldName() != "block" {
		return false
	}
	static := r.singleton || c.name != "define_method"
	c.args = append(c.args, r.expr(first))
	r.generate(c.node, first.Text()[1:], static, func() facts.Ref {
		if c.args = append(c.args, r.closure(body, static, 0)); c.name == "scope" {
			return r.Self(c.line)
		}
		return 0
	})
	return true
}

// The name of the model that an association implies is left to the linker, which knows the classes. It is the association's own after one of these.
const (
	oneOf  = "one:"
	manyOf = "many:"
)

// association declares the reader of one. A model's class stands for any collection of it, as both have its finders and scopes.
func (r *reader) association(c *send, name string) {
	many := strings.HasSuffix(c.name, "_many")
	model, line := oneOf+name, c.line
	if many {
		model = manyOf + name
	}
	if given := cmp.Or(r.option(c, "class_name"), r.option(c, "source_type")); given != 0 {
		if model = dotted(r.NameOf(given)); r.Op(given) != facts.String || !isConstant(model) {
			model = ""
		}
	} else if r.option(c, "polymorphic") != 0 || r.option(c, "source") != 0 {
		model = ""
	}
	var class facts.Ref
	if model != "" {
		class = r.Free(model, line)
	}
	readers := []string{name}
	if !many {
		readers = append(readers, "build_"+name, "create_"+name)
	}
	for _, name := range readers {
		r.generate(c.node, name, false, func() facts.Ref {
			if many {
				return class
			}
			return r.Typed(class, 0)
		})
	}
}

// callbacks reports a call of each method that a macro has the framework run: before_action :load, if: :signed_in?.
func (r *reader) callbacks(c *send, names []string) {
	hook := strings.TrimPrefix(strings.TrimPrefix(c.name, "prepend_"), "append_")
	switch {
	case c.name == "validate", strs.HasAnyPrefix(hook, "before_", "after_", "around_"):
	case c.name == "rescue_from":
		names = r.names([]facts.Ref{r.option(c, "with")})
	case strs.HasAnyPrefix(c.name, "validates", "skip_"):
		names = nil
	default:
		return
	}
	for _, key := range [...]string{"if", "unless"} {
		condition := r.option(c, key)
		names = append(names, r.names(append([]facts.Ref{condition}, r.File.Items(r.File.Nodes[condition].Args)...))...)
	}
	for _, name := range names {
		r.Call(r.Member(r.instance(), name, c.line), c.line)
	}
}
