package index

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/zeebo/xxh3"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/all"
	"omm/internal/parallel"
	"omm/internal/paths"
	"omm/internal/readme"
	"omm/internal/repo"
	"omm/internal/secret"
	"omm/internal/strs"
)

// job is a file whose content is needed.
type job struct {
	file  *facts.File
	entry repo.Entry
	// language is set for a file that has its own from the one that includes it.
	language *lang.Language
}

// worthReading picks code, READMEs and what may be a script.
func worthReading(f *facts.File) bool {
	return f.Language != "" || readme.Is(f.Path) || mayBeScript(f.Path)
}

func mayBeScript(file string) bool {
	name := paths.Base(file)
	// Hooks in folders such as .husky, and the wrappers that build tools write, are not the project's programs.
	return !strings.Contains(name, ".") && name == strings.ToLower(name) && file[0] != '.' && name != "gradlew" && name != "mvnw"
}

var builders = sync.Pool{New: func() any { return new(lang.Builder) }}

// parseAll fills in what each file's content says, from the cache where it can.
// Fresh facts pass through their cached form too. So a cold run and a warm one
// cannot differ, and no fact keeps the whole text of its file in memory.
// It returns the function that stores the fresh ones.
func parseAll(src repo.Source, jobs []job, cacheDir string) (store func()) {
	cache := openCache(cacheDir)
	keys := make([]cacheKey, len(jobs))
	for i, j := range jobs {
		if j.language != nil {
			j.entry.Key += j.language.Name
		}
		keys[i] = keyOf(j.entry)
	}
	records := cache.load(keys)
	fresh := make([]bool, len(jobs))
	parallel.Each(len(jobs), func(i int) {
		j := jobs[i]
		if records[i] == "" {
			b := builders.Get().(*lang.Builder)
			defer builders.Put(b)
			if err := parse(b, src, j); err != nil {
				j.file.Problem = err.Error()
				return
			}
			f := b.Finish()
			records[i], fresh[i] = encode(f), f.Problem != lang.ProblemTimeout && !repo.Changed(src, j.entry.Path)
		}
		decode(records[i], j.file)
	})
	return func() { cache.store(keys, records, fresh) }
}

// parse reads one file. An error is one that may be gone by the next run.
func parse(b *lang.Builder, src repo.Source, j job) error {
	entry := j.entry
	text, err := "", errTooLarge
	if entry.Size <= maxFileSize {
		text, err = readText(src, entry.Path)
	}
	b.Reset(entry.Path, "")
	f, l := b.File, j.languageOf()
	switch {
	case errors.Is(err, errTooLarge), errors.Is(err, errBinary):
		if l != nil {
			f.Language, f.Problem = l.Name, err.Error()
		}
		return nil
	case err != nil:
		return err
	case l == nil && readme.Is(f.Path):
		f.Doc = secret.Redact(readme.Summary(f.Path, text))
	case l == nil:
		l = all.OfScript(text)
		f.Entry = l != nil
	}
	if l != nil {
		// No fact can hold a secret that the parser never sees.
		if f.Language, b.Src = l.Name, secret.Redact(text); b.Src == text {
			f.CleanHash = xxh3.HashString(text)
		}
		parseCode(b, l)
	}
	return nil
}

func parseCode(b *lang.Builder, l *lang.Language) {
	f, text := b.File, b.Src
	// A parser's fault on odd input costs that file alone.
	defer func() {
		if r := recover(); r != nil {
			f.Problem = fmt.Sprint("could not be parsed: ", r)
		}
	}()
	f.Lines = strings.Count(text, "\n")
	if text != "" && !strings.HasSuffix(text, "\n") {
		f.Lines++
	}
	packed := isMinified(text, f.Lines) || isBundle(text)
	f.LooksGenerated = packed || l.Syntax.SaysGenerated(text)
	if at := strings.Index(text, "<<<<<<< "); at >= 0 && at == strs.LineStart(text, at) && l.Syntax.IsCode(text, at) {
		f.Problem = fmt.Sprintf("%s at line %d; both sides were read", facts.MergeConflict, strings.Count(text[:at], "\n")+1)
		b.Src = withoutConflictMarks(text)
	}
	if l.Parse == nil {
		f.Doc = l.Syntax.OpeningDoc(text)
	} else if !packed { // which would take long, and tell of nobody's code
		l.Parse(b)
	}
}

// withoutConflictMarks blanks the lines that git puts around the two sides.
func withoutConflictMarks(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		if mark := strs.FirstLine(line); strs.HasAnyPrefix(mark, "<<<<<<< ", "||||||| ", ">>>>>>> ") || mark == "=======" {
			line = strings.Repeat(" ", len(mark)) + line[len(mark):]
		}
		out.WriteString(line)
	}
	return out.String()
}
