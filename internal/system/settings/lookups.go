package settings

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/strs"
	"omm/internal/system/program"
)

// environments are the objects whose members or keys are the environment's variables.
var environments = []string{"process.env", "node:process.env", "import.meta.env", "Bun.env", "os.environ", "ENV", "$_ENV", "System.getenv()",
	"ProcessInfo.processInfo.environment", "$env/dynamic/private.env", "$env/dynamic/public.env"}

func namesEnvironment(text string) bool { return strs.ContainsAny(text, "env", "ENV") }

func (r *reader) isEnvironment(e facts.Expr) bool {
	if !namesEnvironment(cmp.Or(e.Name(), e.CalledName())) {
		return false
	}
	name, root := e.Dotted()
	return slices.Contains(environments, name) && root.Target() == nil && root.Op() == facts.Name || slices.Contains(environments, r.Origin(e))
}

// readLookups finds the reads that are no calls, in the files that name an environment.
func (r *reader) readLookups() {
	var members []facts.Expr // of what may be a checked copy of the environment
	checked := map[string]bool{}
	flask := r.Uses("flask")
	for _, f := range r.Files {
		if slices.Contains([]string{"go", "c", "cpp", "csharp", "rust"}, f.Language) || !namesEnvironment(f.Text) && (!flask || !program.Imports(f, "flask")) {
			continue
		}
		script := f.Language != "python" && f.Language != "ruby" && f.Language != "swift"
		for e := range f.All() {
			switch op := e.Op(); {
			case op == facts.Call && script:
				r.readSchema(e, checked)
			case op != facts.Member && op != facts.Element || e.Is(facts.Written|facts.Called):
			case op == facts.Element && r.isEnvironment(e.X()):
				r.readKey(facts.Env, e, e.Arg(0), e.Arg(-1))
			case op == facts.Element && flask && e.X().Name() == "config" && r.From(e.X(), "flask"):
				r.readKey(facts.ConfigKey, e, e.Arg(0), e.Arg(-1))
			case op == facts.Element || !script:
			case r.isEnvironment(e.X()) || e.X().Op() == facts.Imported && strings.HasPrefix(e.X().Name(), "$env/static/"):
				r.read(facts.Env, e.Name(), e)
			case namesEnvironment(e.X().Name()) && isUpper(e.Name()):
				members = append(members, e)
			}
		}
	}
	for _, e := range members {
		if checked[e.Name()] {
			r.read(facts.Env, e.Name(), e)
		}
	}
}

// readSchema notes the keys of a schema that the environment is checked against: schema.parse(process.env), cleanEnv(process.env, {...}).
func (r *reader) readSchema(call facts.Expr, checked map[string]bool) {
	var schemas []program.Value
	switch v := program.Of(call); call.CalledName() {
	case "parse", "safeParse", "validate", "validateSync":
		if r.isEnvironment(call.Arg(0)) {
			schemas = []program.Value{v.With(call.Receiver())}
		}
	case "cleanEnv":
		schemas = []program.Value{v.Argument(1)}
	case "createEnv":
		schemas = []program.Value{r.Field(v.Argument(0), "server"), r.Field(v.Argument(0), "client"), r.Field(v.Argument(0), "shared")}
	case "forRoot":
		schemas = []program.Value{r.Field(v.Argument(0), "validationSchema")}
	}
	const maxParts = 32 // the calls of a schema's chain and their arguments
	for i := 0; i < len(schemas) && i < maxParts; i++ {
		for _, source := range r.Sources(schemas[i]) {
			if source.IsCall() {
				schemas = append(schemas, source.With(source.Receiver()), source.Argument(0))
				continue
			}
			for _, pair := range source.Args() {
				if pair.Op() == facts.Pair && isUpper(pair.Name()) {
					checked[pair.Name()] = true
					r.suggest(r.add(facts.Env, pair.Name(), pair.Place()), source.With(schemaDefault(pair.X())))
				}
			}
		}
	}
}

func schemaDefault(e facts.Expr) facts.Expr {
	for ; e.IsCall(); e = e.Receiver() {
		if e.CalledName() == "default" {
			return e.Arg(0)
		} else if given := e.Arg(0).Pair("default"); given.Ref != 0 {
			return given
		}
	}
	return e.Arg(-1)
}

// readTables reads a Go package that goes through the whole environment, and picks from it by a table or a switch.
func (r *reader) readTables() {
	folders := map[string]bool{}
	for _, call := range r.CallsOf("Environ") {
		if r.From(call.X(), "os") && !folders[paths.Dir(call.File.Path)] && isGoneThrough(call) {
			folders[paths.Dir(call.File.Path)] = true
			r.readCases(call.File)
		}
	}
	for i := 0; len(folders) > 0 && i < len(r.Files); i++ {
		if f := r.Files[i]; folders[paths.Dir(f.Path)] {
			r.readTable(f)
		}
	}
}

// isGoneThrough tells a list that is looped over, or given to the project's own function, from one that is passed on to a child process.
func isGoneThrough(list facts.Expr) bool {
	is := func(e facts.Expr) bool { return e == list || e.Op() == facts.Local && e.X() == list }
	for e := range list.File.All() {
		if e.Op() == facts.Element && is(e.X()) || e.Op() == facts.Call && e.Target() != nil && is(e.Arg(0)) {
			return true
		}
	}
	return false
}

// minOptions is the size from which upper-case keys are a table of options, and no list of a few variables to pass on or leave out.
const minOptions = 3

// isOption reports whether a row of a table describes a setting, and does not merely name it or show its value.
func isOption(row facts.Expr) bool {
	return isUpper(row.Name()) && slices.Contains([]facts.Op{facts.Typed, facts.New, facts.String}, row.X().Op())
}

func (r *reader) readTable(f *facts.File) {
	names := map[string]bool{}
	for e := range f.All() {
		if e.Op() != facts.Record || e.NumArgs() < minOptions || !isOption(e.Arg(0)) || !isOption(e.Arg(1)) {
			continue
		}
		for _, pair := range e.Args() {
			s, option := r.add(facts.Env, pair.Name(), pair.Place()), program.Of(pair.X())
			names[s.Name] = true
			if option.Op() != facts.String && r.Field(option, "secret", "Secret").Name() != "true" {
				option = r.Field(option, "Default", "DefaultValue", "defaultValue", "def", "Value", "value", "RawValue", "rawValue")
			}
			r.suggest(s, option)
		}
	}
	for e := range f.All() {
		if key := e.Arg(0); e.Op() == facts.Element && key.Op() == facts.String && names[key.Name()] {
			r.read(facts.Env, key.Name(), e)
		} else if s := r.values[e.X()]; e.Op() == facts.Member && s != nil && names[s.Name] {
			r.values[e] = s
		}
	}
}

// readCases takes a setting from each case of a switch that is an upper-case string and assigns to something.
func (r *reader) readCases(f *facts.File) {
	text, err := r.Index.Text(f.Path)
	if err != nil {
		return
	}
	for e := range f.All() {
		if e.Op() != facts.Assign && (e.Op() != facts.Call || e.Target() == nil) {
			continue
		}
		for _, at := range e.Blocks() {
			b := f.Blocks[at]
			if b.Kind != facts.Case || int(b.End) > len(text) {
				continue
			}
			for head := range strings.SplitSeq(strings.TrimPrefix(text[b.Start:b.End], "case"), ",") {
				if name := strings.Trim(head, "\" \t\r\n"); isUpper(name) && strings.Contains(head, `"`) {
					r.assignedInCase(r.add(facts.Env, name, facts.Place{File: f.Path, Line: int(b.Line)}), e)
				}
			}
		}
	}
}

func (r *reader) assignedInCase(s *facts.Setting, e facts.Expr) {
	if e.Op() == facts.Call {
		s.Reads = append(s.Reads, e)
		r.readWrapper(s, e)
	} else if holder := e.X().Target(); holder != nil && r.bound[holder] == nil {
		r.bind(s, holder)
	} else if holder != nil {
		hold(s, holder)
	}
}

// readDjango notes what the code reads from Django's settings, which are the constants of a settings module.
func (r *reader) readDjango() {
	if !r.Uses("django.conf") {
		return
	}
	constants := map[string][]*facts.Symbol{}
	for _, f := range r.Files {
		if f.Language != "python" || !strings.Contains(f.Path, "settings") {
			continue
		}
		for _, s := range f.Symbols {
			if s.Parent == nil && isVariable(s) && isUpper(s.Name) {
				constants[s.Name] = append(constants[s.Name], s)
			}
		}
	}
	for _, f := range r.Files {
		if f.Language != "python" || !program.Imports(f, "django.conf") {
			continue
		}
		for e := range f.All() {
			if e.Op() == facts.Member && e.X().Name() == "settings" && constants[e.Name()] != nil && !e.Is(facts.Written) {
				r.readConstant(e, constants[e.Name()][0])
			}
		}
	}
}

// readConstant makes a read of a constant one of the variable that it holds, or else of a key of that name.
func (r *reader) readConstant(e facts.Expr, constant *facts.Symbol) {
	value := constant.File.Expr(constant.Value)
	s := r.carried(value, 0)
	if s == nil {
		s = r.add(facts.ConfigKey, constant.Name, constant.Place())
		r.suggest(s, program.Of(value))
		hold(s, constant)
	}
	s.Reads, r.values[e] = append(s.Reads, e), s
}
