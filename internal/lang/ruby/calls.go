package ruby

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// identifier is a local variable, or else a call with no arguments.
func (r *reader) identifier(n tree.Node) facts.Ref {
	name := n.Text()
	if ref := r.local(name); ref != 0 {
		return ref
	}
	switch name {
	case "private", "public":
		if r.method == nil {
			r.private, r.class.unlisted = name == "private", name == "private"
			return 0
		}
	case "module_function":
		if r.class.symbol != nil {
			r.extendSelf()
		}
	case "new":
		if r.static {
			return r.New(r.Self(n.Line()), n.Line())
		}
	case "it", "_1": // the parameter of a block that names none
		if s := r.Current(); s != nil && s.Kind == facts.Closure {
			return r.Param(name, n.Line(), 0, 0)
		}
	}
	return r.Call(r.Free(name, n.Line()), n.Line())
}

// send is a call that is being read.
type send struct {
	node, receiver, arguments tree.Node
	name                      string
	line                      int
	subject                   facts.Ref // the receiver
	args                      []facts.Ref
}

func (r *reader) call(n tree.Node) facts.Ref {
	method := n.Field("method")
	c := send{node: n, receiver: n.Field("receiver"), arguments: n.Field("arguments"), name: method.Text(), line: method.Or(n).Line()}
	r.require(&c)
	if c.name == "class" && c.receiver.Kind() == "self" && r.class.symbol != nil {
		return r.Declared(r.class.symbol)
	}
	c.subject = r.expr(c.receiver)
	constructs := c.name == "new" && (c.receiver.Exists() || r.static) && (c.receiver.Kind() != "call" || r.Op(c.subject) == facts.Declared)
	var callee facts.Ref
	switch {
	case method.Kind() == "super":
		callee = r.super(c.line)
	case constructs && !c.receiver.Exists():
		callee = r.Self(c.line)
	case constructs:
		callee = c.subject
	case !method.Exists(): // f.()
		callee = r.Member(c.subject, "call", c.line)
	case isMailer(c.receiver): // the class passes a call on to a new instance
		callee = r.Member(r.Either(c.subject, r.Typed(c.subject, 0)), c.name, c.line)
	case c.receiver.Exists():
		callee = r.Member(c.subject, c.name, c.line)
	default:
		callee = r.Free(c.name, c.line)
	}
	isMacro := !c.receiver.Exists() && r.class.symbol != nil && r.method == nil && (r.foreign == 0 || strings.HasPrefix(c.name, "attr"))
	if !isMacro || !r.methodFromBlock(&c) {
		r.arguments(&c)
	}
	var result facts.Ref
	if constructs {
		result = r.New(callee, c.line, c.args...)
	} else {
		result = r.Call(callee, c.line, c.args...)
	}
	if isMacro {
		r.macro(&c)
	}
	return r.result(&c, result)
}

func isMailer(n tree.Node) bool {
	if n.Field("method").Text() == "with" {
		n = n.Field("receiver")
	}
	return strings.HasSuffix(n.Text(), "Mailer") && constantPath(n) != ""
}

// result is what a call gives, for the methods that every object, job or mailer has. It reports the calls that they make in turn.
func (r *reader) result(c *send, call facts.Ref) facts.Ref {
	switch c.name {
	case "freeze", "dup", "clone", "tap", "itself", "presence", "reload", "squish", "strip_heredoc":
		if c.subject != 0 {
			return c.subject
		}
	case "new", "define":
		if block, maker := c.node.Field("block"), c.receiver.Text(); block.Exists() && (maker == "Struct" || maker == "Data" || maker == "Class") {
			return r.otherClass(0, block)
		}
	case "with", "set":
		if next := c.node.Parent().Field("method").Text(); isMailer(c.receiver) || strings.HasPrefix(next, "perform_") && c.subject != 0 {
			return c.subject
		}
	case "perform_now":
		r.Call(r.Member(r.Typed(c.subject, 0), "perform", c.line), c.line, c.args...)
	case "perform_later", "perform_async", "perform_in", "perform_at":
		if c.name == "perform_in" || c.name == "perform_at" { // the time comes first
			c.args = c.args[min(1, len(c.args)):]
		}
		r.Branch(facts.Async, c.line, 0, 0)
		r.Call(r.Member(r.Typed(c.subject, 0), "perform", c.line), c.line, c.args...)
		r.EndBranch()
	case "instance":
		if len(c.args) == 0 && constantPath(c.receiver) != "" { // of a Singleton
			return r.Either(call, r.Typed(c.subject, 0))
		}
	case "lambda", "proc":
		if len(c.args) == 1 && !c.receiver.Exists() {
			return c.args[0]
		}
	case "raise", "fail":
		return 0
	case "send", "__send__", "public_send", "try", "try!", "method":
		if len(c.args) == 0 || r.Op(c.args[0]) != facts.String || c.arguments.First().Kind() != "simple_symbol" {
			break
		}
		if !c.receiver.Exists() {
			c.subject = r.Self(c.line)
		}
		named := r.Member(c.subject, r.NameOf(c.args[0]), c.line)
		if c.name == "method" {
			return named
		}
		return r.Call(named, c.line, c.args[1:]...)
	}
	return call
}

// arguments reads those of a call, and its block as the last.
func (r *reader) arguments(c *send) {
	for arg := range c.arguments.Children() {
		switch inner := arg.First(); {
		case arg.Kind() == "heredoc_body":
		case arg.Kind() == "block_argument" && inner.Kind() == "simple_symbol": // &:name is { |item| item.name }
			r.openClosure(arg, r.static)
			r.Return(r.Call(r.Member(r.Param("", arg.Line(), 0, 0), inner.Text()[1:], arg.Line()), arg.Line()))
			c.args = append(c.args, r.Close())
		case arg.Kind() == "lambda" && c.name == "default_scope":
			c.args = append(c.args, r.closure(arg, true, 0))
		default:
			c.args = append(c.args, r.expr(arg))
		}
	}
	if block := c.node.Field("block"); block.Exists() {
		c.args = append(c.args, r.block(c, block))
	}
}

// block reads that of a call. In the body of a class, one that is given to a macro runs in an instance, with few exceptions.
func (r *reader) block(c *send, block tree.Node) facts.Ref {
	outer := r.scope
	static := r.static && (r.method != nil || c.receiver.Exists() || slices.Contains(runInClass, c.name))
	var first facts.Ref
	switch c.name {
	case "tap", "then", "yield_self":
		first = c.subject
	case "class_methods":
		r.singleton, r.private = true, false
	case "class_eval", "module_eval":
		if c.receiver.Exists() && c.receiver.Kind() != "self" && c.receiver.Kind() != "identifier" { // a variable is the includer, in a hook
			r.foreign = r.otherClass(c.subject, block)
		}
	case "new", "define", "instance_eval", "refine":
		r.foreign = r.otherClass(0, block)
	}
	read := func() facts.Ref { return r.closure(block, static, first) }
	var closure facts.Ref
	switch on := c.receiver.Text(); {
	case on == "Thread" || on == "Ractor" || c.name == "fork":
		closure = r.branch(facts.Async, block, block.Field("head"), read)
	case slices.Contains(iterators, c.name) || strs.HasAnyPrefix(c.name, "each_", "find_each", "find_in_") || strings.HasSuffix(c.name, "_each"):
		closure = r.branch(facts.Loop, block, c.receiver, read)
	default:
		closure = read()
	}
	r.scope = outer
	return closure
}

var (
	runInClass = strings.Fields("included prepended extended class_methods class_eval concerning configure default_scope with_options")
	iterators  = strings.Fields("each loop times upto downto step map map! flat_map collect filter_map select reject filter inject reduce in_batches")
)

// super is the inherited method that the one around replaces.
func (r *reader) super(line int) facts.Ref {
	if r.method == nil {
		return r.Super(line)
	}
	return r.Member(r.Super(line), r.method.Name, line)
}
