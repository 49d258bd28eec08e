package query

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/index"
	"omm/internal/paths"
	"omm/internal/plain"
	"omm/internal/set"
	"omm/internal/strs"
	"omm/internal/system"
)

// Subject is what a question is about: some files, or else a symbol, an entry, a table or a setting.
type Subject struct {
	Files []string
	// Symbols are a symbol's declarations or an entry's handler.
	Symbols []*facts.Symbol
	Entry   *facts.Entry
	Table   *facts.Table
	Setting *facts.Setting
	// Namesakes are the symbols that the name fits less well.
	Namesakes []string
}

// Find gives what a name stands for. A file, folder or element comes first.
func Find(v *evidence.View, name string) (Subject, error) {
	files, err := filesNamed(v, name)
	missing, isMissing := errors.AsType[notFound](err)
	// A name with no path in it that is a symbol's, letter for letter, means that rather than the file with its stem.
	if err == nil && (strings.Contains(name, "/") || len(files) > 1 || paths.Base(files[0]) == name || strs.FirstPart(paths.Base(files[0])) != name) {
		return Subject{Files: files}, nil
	}
	s, codeErr := FindInCode(v.Index, name)
	unknown, isUnknown := errors.AsType[notFound](codeErr)
	switch {
	case err == nil && (s.Symbols == nil || s.Symbols[0].File.Path == files[0] || s.Symbols[0].Name != name):
		return Subject{Files: files}, nil
	case isUnknown && isMissing:
		return s, notFound{name, append(missing.known, unknown.known...)}
	case isUnknown:
		return s, err
	}
	return s, codeErr
}

// FindInCode gives the symbol, entry, table or setting that a name stands for.
func FindInCode(ix *index.Index, name string) (Subject, error) {
	if strings.Contains(name, " ") || strings.HasPrefix(name, "/") {
		if s, err := findInSystem(ix, name); err != nil || !s.isEmpty() {
			return s, err
		}
	}
	s, err := findSymbol(ix, name, false)
	if err != nil || s.isEmpty() || !s.Symbols[0].Kind.IsFunction() && !s.Symbols[0].Kind.IsType() {
		// A setting or a table says more than the constant that holds its name.
		if other, otherErr := findInSystem(ix, name); !other.isEmpty() || otherErr != nil && err == nil && s.isEmpty() {
			return other, otherErr
		}
	}
	if err == nil && s.isEmpty() {
		s, err = findSymbol(ix, name, true)
	}
	if err == nil && s.isEmpty() {
		err = notFound{name, knownNames(ix, name)}
	}
	return s, err
}

func (s Subject) isEmpty() bool {
	return s.Symbols == nil && s.Entry == nil && s.Table == nil && s.Setting == nil
}

func knownNames(ix *index.Index, like string) (names []string) {
	for _, f := range ix.Files {
		for _, s := range f.Declarations {
			if f.Mapped && strings.Contains(like, ".") {
				names = append(names, s.FullName)
			} else if f.Mapped {
				names = append(names, s.Name)
			}
		}
	}
	for _, e := range system.Of(ix).Entries {
		names = append(names, e.String())
	}
	return names
}

// maxCandidates is how many meanings of an ambiguous name are listed.
const maxCandidates = 12

// Ambiguous is the error for a name that has several meanings.
type Ambiguous struct {
	Name       string
	Candidates []string
}

func (e Ambiguous) Error() string { return e.Join("\n  ") }

// Join words the error with a separator before each candidate.
func (e Ambiguous) Join(separator string) string {
	text := strings.Join(e.Candidates[:min(len(e.Candidates), maxCandidates)], separator)
	if more := len(e.Candidates) - maxCandidates; more > 0 {
		text += fmt.Sprintf("%sand %s more", separator, plain.Number(more))
	}
	return fmt.Sprintf("'%s' could be:%s%s", e.Name, separator, text)
}

// findSymbol reads "name", "Type.method", "package.Func", "path#Type.method" and "path:line".
func findSymbol(ix *index.Index, name string, anyCase bool) (Subject, error) {
	if file, line, ok := strings.Cut(name, ":"); ok && ix.File(file) != nil {
		n, _ := strconv.Atoi(line)
		return Subject{Symbols: symbolAt(ix.File(file), n)}, nil
	}
	file, wanted, ok := strings.Cut(name, "#")
	if !ok || !index.IsCode(file) {
		file, wanted = "", name
	}
	wanted = strings.NewReplacer("::", ".", "#", ".", "->", ".", `\`, ".", "()", "", "(*", "", ")", "").Replace(wanted)
	own, best := strs.LastPart(wanted), 0
	var found, worse []*facts.Symbol
	for _, f := range ix.Files {
		if file != "" && !strings.HasSuffix("/"+f.Path, "/"+file) {
			continue
		}
		for _, s := range f.Symbols {
			if s.Name != own && (!anyCase || !strings.EqualFold(s.Name, own)) || own == "" {
				continue
			}
			switch rank := fit(s, wanted); {
			case rank > best:
				worse, found, best = append(worse, found...), []*facts.Symbol{s}, rank
			case rank > 0 && rank == best:
				found = append(found, s)
			case rank > 0:
				worse = append(worse, s)
			}
		}
	}
	// Overloads, the parts of a type and a function for each platform are one subject.
	if slices.ContainsFunc(found, func(s *facts.Symbol) bool {
		spansFiles := s.File.Conditional || found[0].File.Conditional || s.Receiver != 0 && s.Kind.IsType()
		return s.FullName != found[0].FullName || s.File != found[0].File && !spansFiles
	}) {
		return Subject{}, Ambiguous{name, addresses(found)}
	}
	worse = slices.DeleteFunc(worse, func(s *facts.Symbol) bool { return !s.File.Mapped || s.Kind == facts.Field || s.Is(facts.Constructor) })
	return Subject{Symbols: found, Namesakes: addresses(worse)}, nil
}

// fit ranks a symbol that has the last part of a wanted name: the product's before a test's, then what has a body
// before a field, then one whose whole name it is, a definition before a prototype or an interface's method, and last what is in a dot folder.
// It is 0 if the name's qualifier is not the symbol's.
func fit(s *facts.Symbol, wanted string) int {
	whole := strings.EqualFold(s.FullName, wanted)
	module := strings.ReplaceAll(strings.TrimSuffix(s.File.Path, path.Ext(s.File.Path)), "/", ".")
	if s.Kind == facts.Extension || !whole && !slices.ContainsFunc([]string{s.Scope, s.File.Package, module, strs.OuterScope(module)}, func(outer string) bool {
		return strings.HasSuffix(strings.ToLower("."+outer+"."+s.FullName), "."+strings.ToLower(wanted))
	}) {
		return 0
	}
	rank := 1
	for _, better := range []bool{s.File.Role == facts.Source, s.Kind != facts.Field && !s.Is(facts.InFunction), whole, whole && !s.Is(facts.Abstract), s.File.Path[0] != '.'} {
		if rank *= 2; better {
			rank++
		}
	}
	return rank
}

func addresses(symbols []*facts.Symbol) (all []string) {
	for _, s := range symbols {
		all = append(all, evidence.Address(s))
	}
	return set.Sorted(all)
}

// symbolAt is the innermost named function or type around a line.
func symbolAt(f *facts.File, line int) (found []*facts.Symbol) {
	for _, s := range f.Symbols {
		if s.Line <= line && line <= s.EndLine && (s.Name != "" && s.Kind != facts.Field || s.Kind == facts.Closure && s.Line == line && (found == nil || found[0].Line < line)) {
			found = []*facts.Symbol{s}
		}
	}
	return found
}

// findTable reads "users", or with the service or the file that has one of several, "billing users".
func findTable(sys *facts.System, name string) (Subject, error) {
	var found []*facts.Table
	for _, t := range sys.Tables {
		if slices.ContainsFunc([]string{"", t.Service + " ", t.File + " "}, func(owner string) bool { return strings.EqualFold(name, owner+t.Name) }) {
			found = append(found, t)
		}
	}
	if len(found) <= 1 {
		return Subject{Table: cmp.Or(found...)}, nil
	}
	var candidates []string
	for _, t := range found {
		owner := t.Service
		if owner == "" || slices.ContainsFunc(found, func(other *facts.Table) bool { return other != t && other.Service == owner }) {
			owner = t.File
		}
		candidates = append(candidates, owner+" "+t.Name)
	}
	return Subject{}, Ambiguous{name, candidates}
}

func findInSystem(ix *index.Index, name string) (Subject, error) {
	sys := system.Of(ix)
	if subject, err := findTable(sys, name); subject.Table != nil || err != nil {
		return subject, err
	}
	if at := slices.IndexFunc(sys.Settings, func(s *facts.Setting) bool { return strings.TrimLeft(s.Name, "-") == strings.TrimLeft(name, "-") }); at >= 0 {
		return Subject{Setting: sys.Settings[at]}, nil
	}
	found := system.EntriesNamed(sys, name)
	switch {
	case len(found) == 0:
		return Subject{}, nil
	case slices.ContainsFunc(found, func(e *facts.Entry) bool { return e.Handler != found[0].Handler }):
		var candidates []string
		for _, e := range found {
			candidates = append(candidates, strings.TrimSpace(e.Service+" "+e.String()))
		}
		return Subject{}, Ambiguous{name, candidates}
	case found[0].Handler == nil:
		return Subject{}, fmt.Errorf("'%s' is registered at %s:%d, and its handler is not the repository's code", name, found[0].File, found[0].Line)
	}
	return Subject{Entry: found[0], Symbols: []*facts.Symbol{found[0].Handler}}, nil
}

// symbols lists all that the subject is made of: a type with its members, a file's symbols, or the functions that use a table or a setting.
func (s Subject) symbols(ix *index.Index) []*facts.Symbol {
	all, g := slices.Clone(s.Symbols), graph.CallsOf(ix)
	for _, symbol := range s.Symbols {
		if !symbol.Kind.IsFunction() {
			all = append(all, ix.Linker(symbol.File).Members(symbol)...)
		}
	}
	for _, file := range s.Files {
		if f := ix.File(file); ix.Linker(f) != nil {
			all = append(append(all, g.Top(f)), f.Symbols...)
		}
	}
	if s.Table != nil {
		all = slices.Concat(s.Table.Writers, s.Table.Readers)
	}
	if s.Setting != nil {
		for _, other := range system.Of(ix).Settings {
			if other.Name != s.Setting.Name {
				continue
			}
			all = append(all, other.Holders...)
			for i := 0; other.Holders == nil && i < len(other.Reads); i++ {
				all = append(all, g.In(other.Reads[i]))
			}
		}
	}
	return all
}

// files lists where the subject is written.
func (s Subject) files(ix *index.Index) []string {
	if s.Files != nil {
		return s.Files
	}
	files := []string{}
	for _, symbol := range s.symbols(ix) {
		files = append(files, symbol.File.Path)
	}
	return set.Sorted(files)
}
