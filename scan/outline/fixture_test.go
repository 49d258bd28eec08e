package outline

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"omm/internal/index/indextest"
	"omm/internal/words"
)

// fixture is a repository in memory: contents by path.
type fixture map[string]string

// add writes a TypeScript, Python or C file from a line of words: its path, then any of a
// count of functions, "main", ">file" or ">file:Name,Name" for an import, "~file" for an
// import of types, and "@package" for a third-party import.
func (x fixture) add(format string, args ...any) {
	fields := strings.Fields(fmt.Sprintf(format, args...))
	name, ext := fields[0], path.Ext(fields[0])
	var text strings.Builder
	write := func(ts, python, c string, args ...any) {
		form := map[string]string{".ts": ts, ".py": python}[ext]
		fmt.Fprintln(&text, strings.NewReplacer("$1", fmt.Sprint(args[0]), "$2", fmt.Sprint(args[len(args)-1])).Replace(cmp.Or(form, c)))
	}
	for _, field := range fields[1:] {
		target, used, _ := strings.Cut(field[1:], ":")
		switch count, _ := strconv.Atoi(field); {
		case field == "main":
			write("#!/usr/bin/env node", "if __name__ == '__main__':\n    pass", "int main(void) {}", "")
		case field[0] == '@':
			write(`import "$1"`, "import $1", "#include <$1>", target)
		case field[0] == '>' || field[0] == '~':
			spec := "./" + strings.Repeat("../", strings.Count(name, "/")) + target
			if ext == ".py" {
				spec = strings.ReplaceAll(strings.TrimSuffix(target, ".py"), "/", ".")
			}
			keyword := map[byte]string{'>': "import", '~': "import type"}[field[0]]
			write(keyword+` {$2} from "$1"`, "from $1 import $2", `#include "$1"`, spec, cmp.Or(used, "x"))
		default:
			for n := range count {
				write("export function $1_$2() {}", "def $1_$2(): pass", "void $1_$2(void) {}", "f"+strings.Join(words.Lower(stemOf(name)), ""), n)
			}
		}
	}
	x[name] = text.String() + "\n"
}

// files makes a fixture of one file a line.
func files(lines string) fixture {
	x := fixture{}
	for line := range strings.Lines(strings.TrimSpace(lines)) {
		x.add("%s", line)
	}
	return x
}

func (x fixture) with(name, text string) fixture {
	x[name] = text
	return x
}

func (x fixture) module(dir, name, description string) fixture {
	return x.with(path.Join(dir, "package.json"), fmt.Sprintf(`{"name": %q, "description": %q}`, name, description))
}

// outliner gives the fixture's outliner and its mapped files.
func (x fixture) outliner(t testing.TB) (*Outliner, []string) {
	t.Helper()
	o := New(indextest.Build(t, x))
	return o, slices.Sorted(maps.Keys(o.files))
}

func (x fixture) top(t *testing.T) []Group {
	t.Helper()
	o, all := x.outliner(t)
	return o.Split(all, true)
}

func titlesOf(groups []Group) string {
	var list []string
	for _, g := range groups {
		list = append(list, g.Title)
	}
	slices.Sort(list)
	return strings.Join(list, " | ")
}

func wantTitles(t *testing.T, groups []Group, want string) {
	t.Helper()
	if got := titlesOf(groups); got != want {
		t.Errorf("titles:\n got %s\nwant %s", got, want)
	}
}

// holder finds the group that has the file.
func holder(t *testing.T, groups []Group, file string) Group {
	t.Helper()
	at := slices.IndexFunc(groups, func(g Group) bool { return slices.Contains(g.Files, file) })
	if at < 0 {
		t.Fatalf("no group of %s has %s", titlesOf(groups), file)
	}
	return groups[at]
}

// names are unrelated words, for fixtures that need many.
var names = strings.Fields(`apple bridge candle desert engine forest garden harbor island jungle kettle lantern meadow needle orange
	pepper quartz river saddle tunnel umbrella valley window xenon yellow zebra`)
