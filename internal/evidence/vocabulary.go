package evidence

import (
	"path"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/set"
	"omm/internal/strs"
	"omm/internal/system"
)

// Vocabulary holds the names that a repository has, to hold prose against.
type Vocabulary struct {
	ix      *index.Index
	symbols map[string][]*facts.Symbol // by their own name
	words   map[string]bool            // of all code, with its strings, and of all paths
	// elsewhere holds the words of the files that are not parsed. It is read only for a name that the code lacks.
	elsewhere func() map[string]bool
}

// VocabularyOf is an index's.
func VocabularyOf(ix *index.Index) *Vocabulary { return index.Derive(ix, newVocabulary) }

func addWords(words map[string]bool, text string) {
	for i := 0; i < len(text); i++ {
		if end := strs.WordEnd(text, i); end > i {
			words[strings.TrimPrefix(text[i:end], "$")], i = true, end
		}
	}
}

func newVocabulary(ix *index.Index) *Vocabulary {
	v := &Vocabulary{ix: ix, symbols: map[string][]*facts.Symbol{}, words: map[string]bool{}}
	for _, f := range ix.Files {
		addWords(v.words, f.Path)
		for _, s := range f.Symbols {
			if addWords(v.words, s.Name); f.Mapped && s.Kind != facts.Extension {
				v.symbols[s.Name] = append(v.symbols[s.Name], s)
			}
		}
		for e := range f.All() {
			addWords(v.words, e.Name())
		}
		for _, im := range f.Imports {
			addWords(v.words, im.Spec)
		}
	}
	for _, s := range system.Of(ix).Settings {
		addWords(v.words, s.Name)
	}
	for _, t := range system.Of(ix).Tables {
		addWords(v.words, t.Name+" "+strings.Join(t.Columns, " "))
	}
	v.elsewhere = sync.OnceValue(v.readUnparsed)
	return v
}

// maxUnparsed bounds the files that are read for their words. The nearest to the top are manifests and docs; further down lie assets.
const maxUnparsed = 400

func (v *Vocabulary) readUnparsed() map[string]bool {
	files := slices.DeleteFunc(slices.Clone(v.ix.Files), func(f *facts.File) bool { return v.ix.Linker(f) != nil || f.Role == facts.Vendored })
	slices.SortStableFunc(files, func(a, b *facts.File) int { return strings.Count(a.Path, "/") - strings.Count(b.Path, "/") })
	words := map[string]bool{}
	for _, f := range files[:min(len(files), maxUnparsed)] {
		text, _ := v.ix.Manifest(f.Path) // one that is not text has no words
		addWords(words, text)
	}
	return words
}

var (
	codeSpan = pattern("`[^`\n]+`")
	// bareName is what only code is spelled like: snake_case, UPPER_CASE, camelCase, a call, or a path to a file.
	bareName = pattern(`[\w@.\[\]-]+(?:/[\w@.\[\]-]+)+\.[a-zA-Z]\w*|\b[a-z_][\w-]*\.[a-z]{1,5}\b|\b[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)+\b|\b[a-z]{2,}[A-Z][a-z]{2}\w*|\b[\w.]+\(\)`)
	// A placeholder in a path or a command stands for anything.
	placeholder = pattern(`<[^>]*>|\{[^}]*\}|\w*\*\w*|\bNAME\b|\w*(?:Xxx|XXX|xxx)\w*|\.\.\.|…`)
)

// namesIn lists what a text gives as code.
func namesIn(text string) (names []string) {
	for _, span := range codeSpan().FindAllString(text, -1) {
		names = append(names, strings.Trim(span, "`"))
	}
	for _, name := range bareName().FindAllString(codeSpan().ReplaceAllString(text, " "), -1) {
		if !strings.Contains(name, ".") || strings.HasSuffix(name, "()") || index.IsCode(name) && len(strs.FirstPart(name)) > 1 {
			names = append(names, name)
		}
	}
	return names
}

// Missing lists the symbols, paths, settings and commands that a text names and the repository does not have.
func (v *Vocabulary) Missing(text string) (missing []string) {
	for _, name := range namesIn(text) {
		if !v.has(name) && !slices.Contains(missing, name) {
			missing = append(missing, name)
		}
	}
	return missing
}

func (v *Vocabulary) has(span string) bool {
	parts := strings.Fields(span)
	for i, part := range parts {
		// Of a command or an expression, the plain words may be a tool's own.
		isTarget := i > 0 && (slices.Contains([]string{"make", "just", "rake", "task"}, parts[i-1]) || parts[i-1] == "run" && i > 1 && strs.ContainsAny(parts[i-2], "npm", "yarn", "bun"))
		switch part = strings.Trim(part, `"',;`); {
		case placeholder().MatchString(part) || strings.Contains(part, "://"):
		case isTarget && part != "" && part[0] != '-' && !strings.Contains(part, "="):
			if !v.isTarget(part) {
				return false
			}
		case index.IsCode(strs.Before(strs.Before(part, "#"), ":")) && !strings.Contains(part, "(") && (strings.Contains(part, "/") || !v.hasWords(part)),
			strings.Count(part, "/") > 1 && strings.HasSuffix(part, "/") && part[0] != '/' && part[0] != '~' && !v.hasWords(part):
			if !v.hasPath(part) {
				return false
			}
		case len(parts) == 1 || bareName().MatchString(part):
			if !v.hasWords(strs.Before(part, "=")) || !v.hasMember(part) {
				return false
			}
		}
	}
	return true
}

func (v *Vocabulary) isTarget(name string) bool {
	words := map[string]bool{}
	addWords(words, name)
	return !slices.ContainsFunc(set.Keys(words), func(word string) bool { return !v.elsewhere()[word] })
}

func (v *Vocabulary) hasPath(written string) bool {
	name, symbol, _ := strings.Cut(strings.TrimPrefix(written, "./"), "#")
	name = "/" + strs.Before(name, ":")
	return slices.ContainsFunc(v.ix.Files, func(f *facts.File) bool {
		return strings.HasSuffix("/"+f.Path, name) || strings.HasSuffix(name, "/") && strings.Contains("/"+f.Path, name)
	}) && v.hasWords(symbol) || v.isMentioned(path.Base(name))
}

// isMentioned reports whether the code names a file that the repository lacks, as one that it writes.
func (v *Vocabulary) isMentioned(name string) bool {
	return !slices.ContainsFunc(v.ix.Files, func(f *facts.File) bool { return path.Base(f.Path) == name }) &&
		slices.ContainsFunc(v.ix.Files, func(f *facts.File) bool { return f.Mapped && strings.Contains(f.Text, name) })
}

// hasWords takes a word with no letter, and the words of every language, for known.
func (v *Vocabulary) hasWords(text string) bool {
	words := map[string]bool{}
	addWords(words, text)
	return !slices.ContainsFunc(set.Keys(words), func(word string) bool {
		return len(word) > 2 && (word[0] < '0' || word[0] > '9') && word[0] < 0x80 && !v.words[word] && !keywords[word] && !literals[word] && !v.elsewhere()[word]
	})
}

var literals = set.Words("nil null None true false True False undefined self this else try except finally defer select with async new throw raise panic unsafe")

// hasMember is false for "Type.member" where the repository's type has no such member, and can have none from outside.
func (v *Vocabulary) hasMember(written string) bool {
	owner, member, ok := strings.Cut(strings.ReplaceAll(strs.Before(written, "("), "::", "."), ".")
	if !ok || !strs.IsCapitalized(owner) || strs.WordEnd(member, 0) != len(member) || member == "new" || v.hasPath(written) {
		return true
	}
	// Ruby keeps the methods of a class apart from those of its instances.
	if slices.ContainsFunc(v.symbols[member], func(s *facts.Symbol) bool { return strings.HasSuffix("."+s.FullName, "."+owner+"."+member) }) {
		return true
	}
	for _, s := range v.symbols[owner] {
		linker := v.ix.Linker(s.File)
		if _, outside := linker.Bases(s); !s.Kind.IsType() || s.Is(facts.TypeAlias) || len(outside) > 0 || s.Annotations != 0 || linker.Member(s, member) != nil {
			return true
		}
	}
	return len(v.symbols[owner]) == 0
}

// Symbols lists those that a text names. Of several that have a name, those in the sorted files count.
func (v *Vocabulary) Symbols(text string, files []string) (found []*facts.Symbol) {
	for _, name := range namesIn(text) {
		name = strings.ReplaceAll(strs.Before(name[strings.IndexByte(name, '#')+1:], "("), "::", ".")
		all := slices.DeleteFunc(slices.Clone(v.symbols[strs.LastPart(name)]), func(s *facts.Symbol) bool {
			return s.Kind == facts.Field || s.Is(facts.InFunction) || strs.IsCapitalized(name) && !strings.HasSuffix("."+s.FullName, "."+name)
		})
		if own := slices.DeleteFunc(slices.Clone(all), func(s *facts.Symbol) bool { return !set.Has(files, s.File.Path) }); len(own) > 0 {
			all = own
		}
		if len(all) > 0 && !slices.ContainsFunc(all, func(s *facts.Symbol) bool { return Address(s) != Address(all[0]) }) {
			found = append(found, all[0])
		}
	}
	return found
}
