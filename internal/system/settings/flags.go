package settings

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/system/program"
	"omm/internal/words"
)

// goFlagTypes start the names of the functions that declare a flag in Go: String, StringVar, StringP, StringVarP and StringFlag.
var goFlagTypes = strings.Fields(`String Bool Int Int32 Int64 Uint Uint16 Uint32 Uint64 Float Float64 Duration Count IP Path Text Func
	StringSlice StringArray IntSlice StringToString`)

func (r *reader) readGoFlags() {
	packages := []string{"flag", "github.com/spf13/pflag", "github.com/spf13/cobra"}
	if r.Uses(packages...) {
		for _, typ := range append([]string{""}, goFlagTypes...) {
			for _, suffix := range []string{"", "P", "Var", "VarP"} {
				for _, call := range r.CallsOf(typ + suffix) {
					if call.NumArgs() > 1 && call.IsOutside() && r.From(call.X(), packages...) {
						r.goFlag(call, suffix, typ != "" && typ != "Count" && typ != "Func")
					}
				}
			}
		}
	}
	for _, typ := range goFlagTypes {
		for _, call := range r.CallsOf(typ + "Flag") {
			if v := program.Of(call); r.From(call.X(), "github.com/urfave/cli", "github.com/codegangsta/cli") {
				name, _, _ := strings.Cut(r.Text(v.Argument(-1, "Name")), ",")
				flag := r.add(facts.Flag, name, call.Place())
				r.describe(flag, call, v.Argument(-1, "Value"), v.Argument(-1, "EnvVars", "EnvVar", "Sources"), nil)
				r.fill(flag, call.Pair("Destination"))
			}
		}
	}
}

func (r *reader) goFlag(call facts.Expr, suffix string, hasDefault bool) {
	at, pointer := 0, strings.HasPrefix(suffix, "Var")
	if pointer {
		at++
	}
	name, fallback := call.Arg(at), call.Arg(-1)
	if strings.HasSuffix(suffix, "P") {
		at++
	}
	if hasDefault {
		fallback = call.Arg(at + 1)
	}
	r.readKey(facts.Flag, call, name, fallback)
	if s := r.values[call]; s != nil && pointer {
		r.fill(s, call.Arg(0))
	}
}

// describe gives a flag its declaration, default and holder, and notes the variables that also set it.
func (r *reader) describe(flag *facts.Setting, declaration facts.Expr, fallback, variables program.Value, holder *facts.Symbol) {
	all := []*facts.Setting{flag}
	if variables.IsCall() && variables.CalledName() == "EnvVars" {
		variables = variables.With(variables.Arg(0))
	}
	for _, item := range r.Items(variables) {
		all = append(all, r.add(facts.Env, r.Text(item), declaration.Place()))
	}
	for _, s := range all {
		s.Reads = append(s.Reads, declaration)
		if !slices.ContainsFunc(all, func(other *facts.Setting) bool { return isSecret(other.Name, "") }) {
			r.suggest(s, fallback)
		}
		r.bind(s, holder)
	}
}

// options are the calls and annotations that declare a flag, by the packages that they come from.
var options = []struct {
	packages, names string
	bare            bool // its name is written with no dashes
	fallback        int  // the place of a default that is not named, or -1
}{
	{`argparse optparse configargparse`, `add_argument add_option`, false, -1},
	{`click rich_click asyncclick`, `option`, false, -1},
	{`commander @commander-js/extra-typings cac`, `option requiredOption Option`, false, 2},
	{`nest-commander`, `Option`, false, -1},
	{`yargs`, `option`, true, -1},
	{`OptionParser optparse`, `on`, false, -1},
	{`Thor thor`, `option method_option class_option`, true, -1},
	{`picocli`, `Option`, false, -1},
	{`System.CommandLine`, `Option`, false, -1},
	{`Symfony.Component.Console`, `addOption`, true, 4},
}

func (r *reader) readOptions() {
	for _, rule := range options {
		packages := strings.Fields(rule.packages)
		for _, call := range r.CallsOf(strings.Fields(rule.names)...) {
			if call.Target() != nil || call.NumArgs() == 0 {
				continue
			}
			v := program.Of(call)
			name := r.dashedName(v)
			if rule.bare && name == "" && call.Arg(0).Op() == facts.String {
				name = strings.ReplaceAll(call.Arg(0).Name(), "_", "-")
			}
			if name == "" || !r.declaresFlag(call, packages) {
				continue
			}
			fallback := v.Argument(rule.fallback, "default", "defaultValue")
			if last := v.With(call.Arg(call.NumArgs() - 1)); last.Op() == facts.Record {
				fallback = last.Argument(-1, "default", "defaultValue")
			}
			if fallback.Symbol() != nil { // a parser of the value
				fallback = v.Argument(rule.fallback + 1)
			}
			r.describe(r.add(facts.Flag, name, call.Place()), call, fallback, v.Argument(-1, "envvar", "env_var"), annotatedField(call))
		}
	}
}

// declaresFlag allows a parser that is passed in with no type, where the file imports the library or Django passes it.
func (r *reader) declaresFlag(call facts.Expr, packages []string) bool {
	origin := r.Origin(call.X())
	if program.IsUnder(origin, packages...) {
		return true
	}
	unknown := origin == "" || !strings.Contains(origin, ".") || call.File.Language == "ruby"
	return unknown && program.Imports(call.File, packages...) || call.CalledName() == "add_argument" && call.In() != nil && call.In().Name == "add_arguments"
}

// annotatedField is the field that an annotation stands on, or nil.
func annotatedField(e facts.Expr) *facts.Symbol {
	if in := e.In(); in != nil && in.Kind == facts.Field && slices.Contains(e.File.Items(in.Annotations), e.Ref) {
		return in
	}
	return nil
}

// dashedName is the long name among those that a declaration starts with, or else the short one, without its dashes.
func (r *reader) dashedName(call program.Value) (short string) {
	const maxNames = 3 // -v, --verbose and one more
	for i := range min(call.NumArgs(), maxNames) {
		arg := call.Arg(i)
		if arg.Op() == facts.Record {
			arg = arg.Pair("flags")
		} else if arg.Op() == facts.Pair && arg.Name() == "names" {
			arg = arg.X()
		}
		spellings := arg.Name()
		if arg.Op() == facts.Array {
			spellings = arg.Arg(0).Name() + " " + arg.Arg(1).Name() + " " + arg.Arg(2).Name()
		}
		if arg.Op() == facts.Pair || !strings.HasPrefix(spellings, "-") {
			continue
		}
		for _, word := range strings.FieldsFunc(strings.ReplaceAll(spellings, "[no-]", ""), func(c rune) bool { return strings.ContainsRune(" ,|/=[<", c) }) {
			if long, ok := strings.CutPrefix(word, "--"); ok {
				return long
			} else if word[0] == '-' {
				short = cmp.Or(short, word[1:])
			}
		}
	}
	return short
}

// readTyper takes a flag from each parameter that has an Option as its default or in its type.
func (r *reader) readTyper() {
	for _, call := range r.CallsOf("Option") {
		if call.In() == nil || !r.From(call.X(), "typer") {
			continue
		}
		for _, param := range call.File.Exprs(call.In().Params) {
			v := program.Of(call)
			fallback := v.Argument(0, "default")
			if param.X().Arg(1) == call {
				fallback = v.With(param.Arg(0))
			} else if param.Arg(0) != call {
				continue
			}
			r.describe(r.add(facts.Flag, cmp.Or(r.dashedName(v), words.Kebab(param.Name())), call.Place()), call, fallback, v.Argument(-1, "envvar"), nil)
		}
	}
}

func (r *reader) readClap() {
	if !r.Uses("clap", "structopt") {
		return
	}
	for _, a := range r.Annotated("arg", "clap", "structopt") {
		// An option with no value takes the field's name.
		option := func(name, implied string) string {
			for _, arg := range a.Args() {
				if arg.Name() == name && arg.Op() != facts.Pair {
					return implied
				}
			}
			return r.Text(program.Of(a.Pair(name)))
		}
		flag, variable := option("long", words.Kebab(a.On.Name)), option("env", strings.ToUpper(a.On.Name))
		for _, s := range []*facts.Setting{r.add(facts.Flag, flag, a.On.Place()), r.add(facts.Env, variable, a.On.Place())} {
			r.suggest(s, program.Of(a.Expr).Argument(-1, "default_value", "default_value_t"))
			r.bind(s, a.On)
		}
	}
	for _, call := range r.CallsOf("long", "env") {
		kind := facts.Flag
		if call.CalledName() == "env" {
			kind = facts.Env
		}
		if r.From(call.X(), "clap") {
			s := r.add(kind, r.Text(program.Of(call.Arg(0))), call.Place())
			s.Reads = append(s.Reads, call)
		}
	}
}
