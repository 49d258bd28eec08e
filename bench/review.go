package main

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

var commitCount = flag.Int("commits", 200, "commits that the review suite replays")

func init() { suites["review"] = review }

// review replays the Go and the Python repository of the inputs that have the longest history.
// At each commit it runs a diff and a check with the map of the commit before, then a scan and a check.
func review(b *bench) error {
	dirs, err := b.repositories()
	if err != nil {
		return err
	}
	header("repository", "commits", "cross-element imports", "missed", "reported", "invented",
		"quiet commits", "of those, map unchanged", "of those, check passed", "findings after a scan", "lines", "diff cold", "diff warm")
	for _, manifest := range []string{"go.mod", "pyproject.toml"} {
		source, longest := "", 1
		for _, dir := range dirs {
			if present(dir, ".git") && present(dir, manifest) {
				count, _ := stdout(b.command(dir, "git", "rev-list", "--count", "HEAD"))
				if n, _ := strconv.Atoi(strings.TrimSpace(string(count))); n > longest {
					source, longest = dir, n
				}
			}
		}
		if source == "" {
			continue
		}
		r := &replay{bench: b, dir: filepath.Join(b.scratch, filepath.Base(source))}
		if r.truth = r.ruffImports; manifest == "go.mod" {
			r.truth = r.goImports
		}
		if err := r.run(source); err != nil {
			return fmt.Errorf("%s: %w", source, err)
		}
	}
	return nil
}

func present(dir, name string) bool {
	_, err := os.Stat(filepath.Join(dir, name))
	return err == nil
}

type replay struct {
	*bench
	dir   string
	truth func(changed []string) map[edge]bool
	err   error // the first; once set, commands do nothing

	importCounts
	quiet, steady, passed, unclean int
	typical                        []string // commits that change source files
}

// output runs a program in the clone.
func (r *replay) output(program string, args ...string) string {
	if r.err != nil {
		return ""
	}
	c := r.command(r.dir, program, args...)
	c.Env = append(c.Env, "GO111MODULE=off", "GOTOOLCHAIN=local")
	out, err := stdout(c)
	r.err = err
	return string(out)
}

func (r *replay) decode(into any, program string, args ...string) {
	if out := r.output(program, args...); r.err == nil {
		r.err = json.Unmarshal([]byte(out), into)
	}
}

func (r *replay) run(source string) error {
	if err := r.command(r.scratch, "git", "clone", "-q", "--no-checkout", source, r.dir).Run(); err != nil {
		return err
	}
	commits := strings.Fields(r.output("git", "rev-list", "--first-parent", "--reverse", "-n", fmt.Sprint(*commitCount+1), "HEAD"))
	if r.err != nil {
		return r.err
	}
	r.output("git", "checkout", "-qf", commits[0])
	owners, hash := r.scan(commits[0])
	for i, commit := range commits[1:] {
		owners, hash = r.step(commits[i], commit, owners, hash)
	}
	cold, warm := r.times()
	var index struct{ Files []struct{ Lines int } }
	r.decode(&index, r.omm, "index", "--json")
	lines := 0
	for _, f := range index.Files {
		lines += f.Lines
	}
	if r.err == nil {
		row(filepath.Base(source), len(commits)-1, r.expected, r.missed, r.reported, r.invented, r.quiet, r.steady, r.passed, r.unclean, lines, cold, warm)
	}
	return r.err
}

var pythonImport = regexp.MustCompile(`(?m)^[+-]\s*(import \S|from \S+ import )`)

func (r *replay) step(parent, commit string, oldOwners owners, oldHash string) (owners, string) {
	s := step{commit: commit[:10], oldOwners: oldOwners, renamed: map[string]string{}}
	var changed []string
	quiet := true
	for line := range strings.Lines(r.output("git", "-c", "core.quotePath=false", "diff", "-M", "--name-status", parent, commit)) {
		fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		changed, quiet = append(changed, fields[1:]...), quiet && fields[0] == "M"
		if len(fields) == 3 {
			s.renamed[fields[1]] = fields[2]
		}
	}
	s.before = r.truth(changed)
	r.output("git", "checkout", "-qf", commit)
	s.after = r.truth(changed)
	r.decode(&s.diff, r.omm, "diff", "--from", parent, "--json", "--imports")
	verdict, failed := r.command(r.dir, r.omm, "check").Output()
	var hash string
	s.newOwners, hash = r.scan(commit)
	r.add(s)
	if len(s.diff.Touched) > 0 {
		r.typical = append(r.typical, parent+".."+commit)
	}
	if quiet && s.sameImports() && !pythonImport.MatchString(r.output("git", "diff", "-U0", parent, commit, "--", "*.py")) {
		r.quiet++
		if failed == nil {
			r.passed++
		} else {
			log.Printf("%s: check failed, though no file or import changed: %.400s", s.commit, verdict)
		}
		if hash == oldHash {
			r.steady++
		} else {
			log.Printf("%s: the map changed, though no file or import did", s.commit)
		}
	}
	return s.newOwners, hash
}

// scan brings the map up to date, and gives its owners and a hash of its files.
func (r *replay) scan(commit string) (owners, string) {
	r.output(r.omm, "scan", "--agent", "none")
	var check struct{ Findings []json.RawMessage }
	if out, _ := r.command(r.dir, r.omm, "check", "--json").Output(); json.Unmarshal(out, &check) != nil || len(check.Findings) > 0 {
		r.unclean++
		log.Printf("%.10s: check after a scan: %.400s", commit, out)
	}
	var export struct {
		Elements []struct {
			Path  string
			Files []string
		}
	}
	r.decode(&export, r.omm, "export", "--format", "json")
	owner := owners{}
	for _, el := range export.Elements {
		for _, file := range el.Files {
			if strings.HasPrefix(el.Path, "overall-architecture") && len(el.Path) > len(owner[file]) {
				owner[file] = el.Path
			}
		}
	}
	hash, folder := sha256.New(), os.DirFS(filepath.Join(r.dir, ".omm"))
	err := fs.WalkDir(folder, ".", func(path string, d fs.DirEntry, err error) error {
		if path == ".runs" {
			return fs.SkipDir
		} else if err != nil || d.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, path)
		fmt.Fprintf(hash, "%s %d %s", path, len(data), data)
		return err
	})
	r.err = errors.Join(r.err, err)
	return owner, string(hash.Sum(nil))
}

// times gives the median time of a diff of the last few commits that change source
// files. Those commits hold no map, so each diff also makes the outline.
func (r *replay) times() (cold, warm time.Duration) {
	var colds, warms []time.Duration
	for _, commits := range r.typical[max(0, len(r.typical)-r.runs):] {
		r.err = errors.Join(r.err, r.dropCaches())
		for _, times := range []*[]time.Duration{&colds, &warms} {
			start := time.Now()
			r.output(r.omm, "diff", commits)
			*times = append(*times, time.Since(start))
		}
	}
	if len(colds) == 0 {
		return 0, 0
	}
	slices.Sort(colds)
	slices.Sort(warms)
	return colds[len(colds)/2], warms[len(warms)/2]
}
