package entries

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/system/program"
)

func (t *tree) cobra() {
	packages := []string{"github.com/spf13/cobra"}
	for _, call := range t.outsideCalls(packages, "Command") {
		v := program.Of(call)
		t.declare(call, t.Text(v.Argument(-1, "Use")), call.Place()).handler = t.Handler(v.Argument(-1, "RunE", "Run"))
	}
	for _, call := range t.outsideCalls(packages, "AddCommand") {
		t.attach(call)
	}
	t.assignments(packages, func(c *command, field string, v program.Value) {
		if field == "RunE" || field == "Run" {
			c.handler = cmp.Or(c.handler, t.Handler(v))
		}
	}, "RunE", "Run")
}

// assignments gives what is put in some fields of commands after they are made.
func (t *tree) assignments(packages []string, found func(c *command, field string, v program.Value), fields ...string) {
	for i := 0; i < len(t.Files) && t.Uses(packages...); i++ {
		if !program.Imports(t.Files[i], packages...) {
			continue
		}
		for e := range t.Files[i].All() {
			if e.Op() != facts.Assign || !slices.Contains(fields, e.X().Name()) {
				continue
			}
			if c := t.one(program.Of(e.X().X())); c != nil {
				found(c, e.X().Name(), program.Of(e.Arg(0)))
			}
		}
	}
}

func (t *tree) urfave() {
	packages := []string{"github.com/urfave/cli", "github.com/codegangsta/cli"}
	for _, call := range t.outsideCalls(packages, "App", "NewApp", "Command") {
		t.urfaveCommand(program.Of(call))
	}
	t.assignments(packages, func(c *command, field string, v program.Value) {
		switch field {
		case "Name":
			c.name = firstWord(t.Text(v))
		case "Action":
			c.handler = t.Handler(v)
		default:
			t.urfaveChildren(c, v)
		}
	}, "Name", "Action", "Commands", "Subcommands")
}

func (t *tree) urfaveCommand(v program.Value) *command {
	if t.by[v.Expr] == nil {
		name := v.Argument(-1, "Name")
		c := t.declare(v.Expr, t.Text(name), v.Place())
		c.handler = t.Handler(v.Argument(-1, "Action"))
		t.urfaveChildren(c, v.Argument(-1, "Commands", "Subcommands"))
	}
	return t.by[v.Expr]
}

func (t *tree) urfaveChildren(parent *command, list program.Value) {
	for _, item := range t.Items(list) {
		for _, child := range t.Sources(item) {
			if child.Pair("Name").Ref != 0 {
				t.urfaveCommand(child).under(parent)
			}
		}
	}
}

// click also reads Typer and Flask's commands, which are built on it.
func (t *tree) click() {
	packages := []string{"click", "rich_click", "asyncclick", "typer", "flask"}
	if !t.Uses(packages...) {
		return
	}
	for _, call := range t.outsideCalls(packages, "Typer", "AppGroup", "Group") {
		t.declare(call, t.Text(program.Of(call).Argument(0, "name")), call.Place()).group = true
	}
	decorators := slices.DeleteFunc(t.Annotated("group", "command"), func(a program.Annotation) bool {
		_, ofGroup := program.AnnotationOn(a.Receiver().Target(), "group")
		return a.File.Language != "python" || !t.From(a.Expr, packages...) && (!ofGroup || !t.Uses("click", "rich_click", "asyncclick", "flask"))
	})
	for _, a := range decorators {
		name := t.Text(program.Of(a.Expr).Argument(0, "name"))
		c := t.declare(a.On, cmp.Or(name, strings.ReplaceAll(a.On.Name, "_", "-")), a.Place())
		if c.unnamed, c.group = name == "" && a.Receiver().Name() != "cli", a.Name == "group"; !c.group {
			c.handler = a.On
		}
	}
	for _, a := range decorators {
		t.by[a.On].under(t.receiver(a.Expr))
	}
	for _, call := range t.CallsOf("add_command", "add_typer") {
		v := program.Of(call)
		if c := t.one(v.Argument(0)); c != nil {
			c.name = cmp.Or(t.Text(v.Argument(1, "name")), c.name)
			c.under(t.receiver(call))
			c.unnamed = false
		}
	}
}

func (t *tree) argparse() {
	for _, call := range t.outsideCalls([]string{"argparse"}, "ArgumentParser") {
		t.declare(call, t.Text(program.Of(call).Argument(0, "prog")), call.Place())
	}
	calls := slices.DeleteFunc(t.CallsOf("add_parser"), func(call facts.Expr) bool { return call.Target() != nil || !t.Uses("argparse") })
	for _, call := range calls {
		t.declare(call, t.Text(program.Of(call).Argument(0, "name")), call.Place())
	}
	for _, call := range calls {
		t.by[call].under(cmp.Or(t.receiver(call), &command{}))
	}
	for _, call := range t.CallsOf("set_defaults") {
		c := t.receiver(call)
		for i := 0; c != nil && i < call.NumArgs(); i++ {
			if handler := t.Handler(program.Of(call.Arg(i))); handler != nil {
				c.handler = cmp.Or(c.handler, t.runs(handler, "run", "__call__"))
			}
		}
	}
}

func (t *tree) commander() {
	packages := []string{"commander", "@commander-js/extra-typings", "cac"}
	calls := t.outsideCalls(packages, "Command", "createCommand", "command")
	for _, call := range calls {
		t.declare(call, t.Text(program.Of(call.Arg(0))), call.Place())
	}
	for _, call := range calls {
		if call.CalledName() == "command" {
			t.by[call].under(cmp.Or(t.receiver(call), &command{}))
			if call.Arg(1).Op() == facts.String && !t.From(call.X(), "cac") { // it runs another program, and gives its parent back
				delete(t.by, call)
			}
		}
	}
	for _, call := range t.outsideCalls(packages, "name", "action", "addCommand") {
		switch c, v := t.receiver(call), program.Of(call.Arg(0)); {
		case call.CalledName() == "addCommand":
			t.attach(call)
		case c == nil || v.Ref == 0:
		case call.CalledName() == "name":
			c.name = firstWord(t.Text(v))
		default:
			c.handler = t.Handler(v)
		}
	}
}

func (t *tree) yargs() {
	if !t.Uses("yargs") {
		return
	}
	calls := slices.DeleteFunc(t.CallsOf("command"), func(call facts.Expr) bool { return call.Target() != nil || !program.Imports(call.File, "yargs") })
	for _, call := range calls {
		usage, handler := program.Of(call.Arg(0)), program.Of(call.Arg(3))
		if call.NumArgs() == 1 {
			usage, handler = t.Field(usage, "command"), t.Field(usage, "handler")
		}
		if names := t.Items(usage); len(names) > 0 {
			t.declare(call, strings.TrimPrefix(t.Text(names[0]), "$0"), call.Place()).handler = t.Handler(handler)
		}
	}
	for _, call := range calls {
		parent := &command{}
		if builder := call.In(); builder != nil {
			parent = cmp.Or(t.by[call.File.Expr(builder.Context)], parent)
		}
		t.by[call].under(parent)
	}
}
