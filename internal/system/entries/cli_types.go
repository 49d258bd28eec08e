package entries

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/system/program"
	"omm/internal/words"
)

func (t *tree) clap() {
	packages := []string{"clap", "structopt"}
	if !t.Uses(packages...) {
		return
	}
	for _, a := range t.Annotated("derive") {
		if derives(a, "Parser", "StructOpt") {
			t.variants(a.On, t.declare(a.On, t.clapName(a.On), a.On.Place()), 0)
		}
	}
	for _, call := range t.outsideCalls(packages, "new", "with_name") {
		if slices.Contains([]string{"Command", "App", "SubCommand"}, call.Receiver().Name()) {
			t.declare(call, t.Text(program.Of(call.Arg(0))), call.Place())
		}
	}
	for _, call := range t.outsideCalls(packages, "subcommand", "subcommands") {
		t.attach(call)
	}
}

func derives(a program.Annotation, traits ...string) bool {
	for _, trait := range a.Args() {
		if slices.Contains(traits, trait.Name()) {
			return true
		}
	}
	return false
}

func (t *tree) clapName(s *facts.Symbol) (name string) {
	for _, a := range program.Annotations(s) {
		if slices.Contains([]string{"command", "clap", "structopt"}, a.Name) {
			name = cmp.Or(name, t.Text(program.Of(a.Pair("name"))))
		}
	}
	return name
}

// variants puts under a command those of the enum that a type is, or holds.
func (t *tree) variants(typ *facts.Symbol, parent *command, depth int) {
	const maxDepth = 8 // each level of commands is an enum and a struct
	if typ == nil || depth > maxDepth {
		return
	}
	isEnum := strings.Contains(typ.Signature, "enum ")
	if isEnum && !slices.ContainsFunc(program.Annotations(typ), func(a program.Annotation) bool { return derives(a, "Subcommand", "Parser", "StructOpt") }) {
		return
	}
	for _, s := range typ.File.Symbols[typ.Index:] {
		if s.Parent != typ || s.Kind.IsFunction() || isEnum && t.by[s] != nil {
			continue
		}
		c, inner := parent, s.File.Expr(s.Type)
		if isEnum {
			c = t.declare(s, cmp.Or(t.clapName(s), words.Kebab(s.Name)), s.Place())
			c.under(parent)
		}
		if inner.NumArgs() > 0 { // Option<T>, or a variant's content
			inner = inner.Arg(0)
		}
		if s.Kind.IsType() {
			t.variants(s, c, depth+1)
		} else if held := t.Linker(s.File).TypeOf(inner); held != typ {
			t.variants(held, c, depth+1)
		}
		if isEnum && !c.group {
			c.handler = t.matched(s)
		}
	}
}

// matched is the function that a variant's arm of a match calls last, or else the one around the match.
func (t *tree) matched(variant *facts.Symbol) (handler *facts.Symbol) {
	for _, use := range t.Mentions(variant) {
		if !use.At.File.Mapped || use.At.In() == nil || use.At.IsCall() {
			continue
		}
		var called []*facts.Symbol
		for e := range t.Body(use.At.In()) {
			inArm := func(at int) bool {
				return e.File.Blocks[at].Kind == facts.Case && int(e.File.Blocks[at].Line) == use.At.Line()
			}
			if e.IsCall() && e.Target() != nil && e.Target().Kind.IsFunction() && slices.ContainsFunc(e.Blocks(), inArm) {
				called = append(called, e.Target())
			}
		}
		if len(called) > 0 {
			return called[len(called)-1]
		}
		handler = cmp.Or(handler, use.At.In())
	}
	return handler
}

func (t *tree) picocli() {
	all := slices.DeleteFunc(t.Annotated("Command"), func(a program.Annotation) bool { return !program.Imports(a.File, "picocli") })
	for _, a := range all {
		c := t.declare(a.On, t.Text(program.Of(a.Pair("name"))), a.Place())
		if a.On.Kind.IsFunction() {
			c.name = cmp.Or(c.name, a.On.Name)
		}
		if runs := t.runs(a.On, "call", "run"); runs.Kind.IsFunction() {
			c.handler = runs
		}
	}
	for _, a := range all {
		for _, child := range t.made(program.Of(a.Pair("subcommands"))) {
			child.under(t.by[a.On])
		}
		if a.On.Kind.IsFunction() {
			t.by[a.On].under(t.by[a.On.Parent])
		}
	}
}

// thor takes a command from each method that follows a desc.
func (t *tree) thor() {
	for _, call := range t.CallsOf("desc") {
		class := call.In()
		if class == nil || !t.extends(class, "Thor") {
			continue
		}
		c := t.declare(call, t.Text(program.Of(call.Arg(0))), call.Place())
		c.under(t.declare(class, "", class.Place()))
		for _, s := range call.File.Symbols[class.Index:] {
			if s.Parent == class && s.Kind.IsFunction() && s.Line >= call.Line() && strings.ReplaceAll(c.name, "-", "_") == s.Name {
				c.handler = s
			}
		}
	}
	for _, call := range t.CallsOf("subcommand") {
		if inner, parent := t.by[call.Arg(1).Target()], t.by[call.In()]; inner != nil && parent != nil {
			name := t.Text(program.Of(call.Arg(0)))
			t.all = slices.DeleteFunc(t.all, func(c *command) bool { return c.parent == parent && c.name == name })
			inner.name = name
			inner.under(parent)
		}
	}
}

// classes finds the commands and jobs that are a class with a certain base or place.
func (f *finder) classes() {
	for _, file := range f.Files {
		_, base, managed := strings.Cut("/"+file.Path, "/management/commands/")
		if managed = managed && !strings.HasPrefix(base, "_"); !managed && file.Language != "php" && file.Language != "csharp" {
			continue
		}
		for _, class := range file.Declarations {
			switch {
			case class.Kind != facts.Class || class.Bases == 0:
			case managed && class.Name == "Command":
				f.add(facts.CLICommand, "", strings.TrimSuffix(base, ".py"), class.Place(), f.runs(class, "handle", "handle_label", "handle_app_config"))
			case file.Language == "php" && f.extends(class, "Command"):
				f.add(facts.CLICommand, "", firstWord(f.consoleName(class)), class.Place(), f.runs(class, "handle", "execute", "__invoke"))
			case file.Language == "csharp" && !strings.Contains(class.Signature, "abstract ") && f.extends(class, "BackgroundService", "IHostedService", "IJob"):
				f.add(facts.Job, "", class.Name, class.Place(), f.runs(class, "ExecuteAsync", "StartAsync", "Execute"))
			}
		}
	}
}

// consoleName is the usage line of a command of Symfony or Artisan, unless an attribute gives it.
func (f *finder) consoleName(class *facts.Symbol) string {
	if _, ok := program.AnnotationOn(class, "AsCommand"); ok {
		return ""
	}
	for _, s := range class.File.Symbols[class.Index:] {
		if s.Parent == class && s.Kind == facts.Field && slices.Contains([]string{"signature", "name", "defaultName"}, strings.TrimPrefix(s.Name, "$")) && s.Value != 0 {
			return f.Text(program.Of(s.File.Expr(s.Value)))
		}
	}
	for call := range class.File.Calls() {
		if call.CalledName() == "setName" && call.In() != nil && call.In().Parent == class {
			return f.Text(program.Of(call.Arg(0)))
		}
	}
	return ""
}
