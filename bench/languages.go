package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/index"
)

func init() { suites["languages"] = languageAccuracy }

// comparison is omm's edges beside a compiler's or a build tool's.
type comparison struct {
	ours, theirs map[edge]bool
	// excused holds the edges that differ for the reason that the suite's table names.
	excused func(e edge, onlyOurs bool) bool
	note    string
}

// languageAccuracy measures Java, Rust and C. It builds nothing. An input is
// measured if it has a Cargo.toml, or if beside the folder NAME lies NAME.jar,
// its classes, or NAME.cflags, the -I and -D flags of its build, from its root.
// Each edge that differs goes to standard error.
func languageAccuracy(b *bench) error {
	dirs, err := b.repositories()
	if err != nil {
		return err
	}
	header("repository", "peer", "peer's edges", "precision", "recall", "only omm (explained)", "only the peer (explained)", "explained by")
	for _, dir := range dirs {
		for _, peer := range []struct {
			name, needs string
			compare     func(b *bench, dir string, ix *index.Index) (comparison, error)
		}{
			{"jdeps", dir + ".jar", compareJdeps},
			{"cargo metadata", filepath.Join(dir, "Cargo.toml"), compareCargo},
			{"gcc -MM", dir + ".cflags", compareGCC},
		} {
			if _, err := os.Stat(peer.needs); err != nil {
				continue
			}
			ix, err := b.indexOf(dir)
			if err != nil {
				return err
			}
			c, err := peer.compare(b, dir, ix)
			if err != nil {
				row(filepath.Base(dir), peer.name, "failed: "+err.Error(), "", "", "", "", "")
				continue
			}
			extra, extraText := c.differences(dir+": only omm has ", c.ours, c.theirs, true)
			lost, lostText := c.differences(dir+": only "+peer.name+" has ", c.theirs, c.ours, false)
			row(filepath.Base(dir), peer.name, len(c.theirs), percent(len(c.ours)-extra, len(c.ours)), percent(len(c.theirs)-lost, len(c.theirs)), extraText, lostText, c.note)
		}
	}
	return nil
}

// differences counts the edges that only one side has, and reports those with no excuse.
func (c comparison) differences(prefix string, these, others map[edge]bool, onlyOurs bool) (int, string) {
	all, open := 0, map[edge]bool{}
	for e := range these {
		if !others[e] {
			if all++; !c.excused(e, onlyOurs) {
				open[e] = true
			}
		}
	}
	report(prefix, edgesOnlyIn(open, nil))
	return all, fmt.Sprintf("%d (%d)", all, all-len(open))
}

// compareJdeps compares edges between files, over those whose main class is in the jar.
func compareJdeps(b *bench, dir string, ix *index.Index) (comparison, error) {
	output, err := stdout(b.command(b.scratch, "jdeps", "-verbose:class", "-filter:none", dir+".jar"))
	if err != nil {
		return comparison{}, err
	}
	fileOf, compiled := map[string]string{}, map[string]bool{}
	for _, f := range ix.Files {
		if name, ok := strings.CutSuffix(path.Base(f.Path), ".java"); ok {
			fileOf[strings.TrimPrefix(f.Package+"."+name, ".")] = f.Path
		}
	}
	outer := func(class string) string { return fileOf[strings.Split(class, "$")[0]] }
	c := comparison{ours: map[edge]bool{}, theirs: map[edge]bool{}, note: "an import line that left no trace in the class; a type that the file never names"}
	for line := range strings.Lines(string(output)) {
		if words := strings.Fields(line); len(words) >= 3 && words[1] == "->" && outer(words[0]) != "" {
			from, to := outer(words[0]), outer(words[2])
			if compiled[from] = true; to != "" && to != from {
				c.theirs[edge{from, to}] = true
			}
		}
	}
	explicit := map[edge]bool{}
	for _, f := range ix.Files {
		for _, im := range f.Imports {
			for _, to := range im.Targets {
				if e := (edge{f.Path, to}); compiled[e.from] && compiled[e.to] {
					c.ours[e], explicit[e] = true, explicit[e] || !im.Implicit && !strings.HasSuffix(im.Spec, "*")
				}
			}
		}
	}
	c.excused = func(e edge, onlyOurs bool) bool {
		if onlyOurs {
			return explicit[e]
		}
		text, err := os.ReadFile(filepath.Join(dir, e.from))
		return err == nil && !namesInCode(string(text), strings.TrimSuffix(path.Base(e.to), ".java"))
	}
	return c, nil
}

// namesInCode tells whether a word stands on a line that is no comment.
func namesInCode(text, word string) bool {
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(strings.TrimSpace(line), "//")
		if strings.Contains(line, word) && !strings.HasPrefix(line, "*") && !strings.HasPrefix(line, "/*") && slices.Contains(strings.FieldsFunc(line, func(r rune) bool {
			return r != '_' && (r < '0' || r > '9') && (r|0x20 < 'a' || r|0x20 > 'z')
		}), word) {
			return true
		}
	}
	return false
}

// compareCargo compares the packages, of the workspace or not, that each member uses with those that it declares.
func compareCargo(b *bench, dir string, ix *index.Index) (comparison, error) {
	dir, err := filepath.EvalSymlinks(dir)
	if err != nil {
		return comparison{}, err
	}
	// From the scratch folder, cargo heeds no toolchain file or config of the repository.
	cmd := b.command(b.scratch, "cargo", "metadata", "--no-deps", "--offline", "--format-version=1", "--manifest-path", filepath.Join(dir, "Cargo.toml"))
	if home, err := os.UserHomeDir(); err == nil {
		cmd.Env = append(cmd.Env, "RUSTUP_HOME="+filepath.Join(home, ".rustup"))
	}
	output, err := stdout(cmd)
	if err != nil {
		return comparison{}, err
	}
	var metadata struct {
		Packages []struct {
			Name         string
			Manifest     string `json:"manifest_path"`
			Dependencies []struct{ Name, Kind string }
		}
	}
	if err := json.Unmarshal(output, &metadata); err != nil {
		return comparison{}, err
	}
	c := comparison{ours: map[edge]bool{}, theirs: map[edge]bool{}, note: "a dev-dependency: omm leaves out `#[cfg(test)]` and doc tests"}
	members, needed := map[string]string{}, map[edge]bool{}
	for _, p := range metadata.Packages {
		members[filepath.Dir(p.Manifest)] = p.Name
		for _, d := range p.Dependencies {
			if e := (edge{p.Name, d.Name}); e.from != e.to {
				c.theirs[e], needed[e] = true, needed[e] || d.Kind != "dev"
			}
		}
	}
	packageOf := func(file string) string {
		for folder := path.Dir(file); ; folder = path.Dir(folder) {
			if _, err := os.Stat(filepath.Join(dir, folder, "Cargo.toml")); err == nil || folder == "." {
				return members[filepath.Join(dir, folder)]
			}
		}
	}
	for _, f := range ix.Files {
		from := packageOf(f.Path)
		for _, im := range f.Imports {
			to := im.Package
			if len(im.Targets) > 0 {
				to = packageOf(im.Targets[0])
			}
			if f.Language == "rust" && from != "" && to != "" && to != from {
				c.ours[edge{from, to}] = true
			}
		}
	}
	c.excused = func(e edge, onlyOurs bool) bool { return !onlyOurs && !needed[e] }
	return c, nil
}

// compareGCC compares all the headers that each source file reaches. Vendored ones are left out, as omm does not read them.
func compareGCC(b *bench, dir string, ix *index.Index) (comparison, error) {
	flags, err := os.ReadFile(dir + ".cflags")
	if err != nil {
		return comparison{}, err
	}
	own := map[string]*facts.File{}
	for _, f := range ix.Files {
		if f.Role != facts.Vendored {
			own[f.Path] = f
		}
	}
	c := comparison{ours: map[edge]bool{}, theirs: map[edge]bool{}, note: "an include under an `#if`: omm reads every branch"}
	certain := map[edge]bool{} // reached with no condition on the way
	conditions := map[string]map[int]bool{}
	var reach func(edges map[edge]bool, from string, f *facts.File, always bool)
	reach = func(edges map[edge]bool, from string, f *facts.File, always bool) {
		if conditions[f.Path] == nil {
			conditions[f.Path] = conditionalLines(filepath.Join(dir, f.Path))
		}
		for _, im := range f.Imports {
			for _, to := range im.Targets {
				if e := (edge{from, to}); own[to] != nil && to != from && !edges[e] && (!always || !conditions[f.Path][im.Line]) {
					edges[e] = true
					reach(edges, from, own[to], always)
				}
			}
		}
	}
	for _, f := range ix.Files {
		if !f.Mapped || !slices.Contains([]string{".c", ".cc", ".cpp"}, path.Ext(f.Path)) {
			continue
		}
		output, err := stdout(b.command(dir, "gcc", append(strings.Fields(string(flags)), "-MM", "-MG", "./"+f.Path)...))
		if err != nil {
			continue // it is for another platform
		}
		for _, word := range strings.Fields(string(output)) {
			if to := path.Clean(word); own[to] != nil && to != f.Path {
				c.theirs[edge{f.Path, to}] = true
			}
		}
		reach(c.ours, f.Path, f, false)
		reach(certain, f.Path, f, true)
	}
	if len(c.theirs) == 0 {
		return c, errors.New("gcc read no file")
	}
	c.excused = func(e edge, onlyOurs bool) bool { return onlyOurs && !certain[e] }
	return c, nil
}

// conditionalLines marks the lines of a C file that lie under an #if other than its include guard.
func conditionalLines(file string) map[int]bool {
	text, _ := os.ReadFile(file)
	lines, marked := strings.Split(string(text), "\n"), map[int]bool{}
	depth, guarded := 0, false
	for i, line := range lines {
		directive, ok := strings.CutPrefix(strings.TrimSpace(line), "#")
		switch directive = strings.TrimSpace(directive); {
		case !ok:
		case strings.HasPrefix(directive, "ifndef") && !guarded && depth == 0 && i+1 < len(lines) && strings.HasPrefix(lines[i+1], "#define"):
			guarded = true
		case strings.HasPrefix(directive, "if"):
			depth++
		case strings.HasPrefix(directive, "endif"):
			depth = max(0, depth-1)
		}
		marked[i+1] = depth > 0
	}
	return marked
}
