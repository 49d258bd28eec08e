// Package all lists the languages that omm knows. Nothing above it names one.
package all

import (
	"path"
	"slices"
	"strings"
	"sync"

	"omm/internal/lang"
	"omm/internal/lang/c"
	"omm/internal/lang/csharp"
	"omm/internal/lang/golang"
	"omm/internal/lang/javascript"
	"omm/internal/lang/jvm"
	"omm/internal/lang/php"
	"omm/internal/lang/python"
	"omm/internal/lang/ruby"
	"omm/internal/lang/rust"
	"omm/internal/lang/swift"
	"omm/internal/lang/unparsed"
	"omm/internal/strs"
)

type table struct{ byName, byExtension, byInterpreter map[string]*lang.Language }

var languages = sync.OnceValue(func() table {
	t := table{map[string]*lang.Language{}, map[string]*lang.Language{}, map[string]*lang.Language{}}
	for _, l := range slices.Concat(unparsed.Languages(), c.Languages, csharp.Languages, golang.Languages, javascript.Languages,
		jvm.Languages, php.Languages, python.Languages, ruby.Languages, rust.Languages, swift.Languages) {
		t.byName[l.Name] = l
		for _, extension := range l.Extensions {
			t.byExtension[extension] = l
		}
		for _, interpreter := range l.Interpreters {
			t.byInterpreter[interpreter] = l
		}
	}
	return t
})

// Named is the language that has a name, or nil.
func Named(name string) *lang.Language { return languages().byName[name] }

// OfFile is the language that a file's name says, or nil.
func OfFile(file string) *lang.Language {
	return languages().byExtension[strings.ToLower(path.Ext(file))]
}

// OfScript is the language that a script's #! line names, or nil.
func OfScript(src string) *lang.Language {
	line, ok := strings.CutPrefix(strs.FirstLine(src), "#!")
	if !ok {
		return nil
	}
	for word := range strings.FieldsSeq(line) {
		if l := languages().byInterpreter[strings.TrimRight(path.Base(word), "0123456789.")]; l != nil {
			return l
		}
	}
	return nil
}
