package entries

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/link"
	"omm/internal/system/program"
)

// command is one of a program's, or a group of them.
type command struct {
	name    string
	place   facts.Place
	handler *facts.Symbol
	parent  *command
	group   bool // it has commands under it, or is made to
	// unnamed says that its name is only that of its function, which nobody types if it is the program itself.
	unnamed bool
}

// tree holds the commands by what makes them: an expression, or an annotated symbol.
type tree struct {
	*finder
	all []*command
	by  map[any]*command
}

func (f *finder) commands() {
	t := &tree{finder: f, by: map[any]*command{}}
	for _, step := range []func(){t.cobra, t.urfave, t.click, t.argparse, t.commander, t.yargs, t.clap, t.picocli, t.thor} {
		step()
	}
	for _, c := range t.all {
		if c.handler != nil && (c.parent != nil || !c.unnamed || !c.group) || !c.group && c.parent != nil {
			f.add(facts.CLICommand, "", c.fullName(), c.place, c.handler)
		}
	}
}

func (c *command) fullName() string {
	var names []string
	for at := c; at != nil; at = at.parent {
		if at.name != "" && (at.parent != nil || !at.unnamed || at == c) {
			names = append(names, at.name)
		}
	}
	slices.Reverse(names)
	return strings.Join(names, " ")
}

// declare notes a command by its usage line, such as "add <url>".
func (t *tree) declare(key any, usage string, at facts.Place) *command {
	if t.by[key] == nil {
		t.by[key] = &command{name: firstWord(usage), place: at}
		t.all = append(t.all, t.by[key])
	}
	return t.by[key]
}

// under gives a command its first parent, unless that makes a circle. Either may be nil.
func (c *command) under(parent *command) {
	for at := parent; at != nil; at = at.parent {
		if at == c {
			return
		}
	}
	if c != nil && parent != nil && c.parent == nil {
		c.parent, parent.group = parent, true
	}
}

// maxChain bounds the calls that set a command up one after another, each of which gives it back.
const maxChain = 64

// made lists the commands that a value, or each item of it, may be.
func (t *tree) made(v program.Value) (found []*command) {
	next := []program.Value{v}
	for i := 0; i < len(next) && i < maxChain; i++ {
		for _, source := range t.Items(next[i]) {
			if c := t.by[source.Expr]; c != nil {
				found = append(found, c)
			} else if c := t.by[source.Target()]; c != nil {
				found = append(found, c)
			} else if source.IsCall() && source.Target() == nil {
				next = append(next, source.With(source.Receiver()))
			} else if source.Op() == facts.Array || source.Op() == facts.Typed {
				next = append(next, source)
			}
		}
	}
	return found
}

// one is the command that a value is, or nil if there is not exactly one.
func (t *tree) one(v program.Value) *command {
	if found := t.made(v); len(found) == 1 {
		return found[0]
	}
	return nil
}

func (t *tree) receiver(call facts.Expr) *command { return t.one(program.Of(call.Receiver())) }

// attach puts the arguments of a call such as AddCommand under its receiver. A helper that is given the parent does so for each of its callers.
func (t *tree) attach(call facts.Expr) {
	adopt := func(parent *command, call program.Value) {
		for _, arg := range call.Args() {
			for _, child := range t.made(call.With(arg)) {
				child.under(parent)
			}
		}
	}
	param := call.Receiver()
	if param.Op() != facts.Param || param.In() == nil {
		adopt(t.receiver(call), program.Of(call))
		return
	}
	for _, caller := range t.Callers(param.In()) {
		parent := t.one(program.Of(link.Argument(caller, param)))
		adopt(parent, program.Of(caller))
		adopt(parent, program.Of(call).Calling(param.In(), caller).With(call))
	}
}
