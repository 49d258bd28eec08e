package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

var (
	commitCount = flag.Int("commits", 200, "commits that the review and churn suites replay")
	labelsDir   = flag.String("labels", "bench/labels", "the folder of those suites' NAME.changes files")
)

// replay is a scratch clone of one repository, with the commits to go through.
type replay struct {
	*bench
	name, dir string
	// commits are first parents, the oldest first. The first is only where the replay starts.
	commits []string
	// labels holds what each commit changes, by the start of its id: "+ route GET /feeds/{}", "- table users", "+ link web db".
	labels map[string][]string
	err    error // the first; once set, commands do nothing
}

// replayEach runs a function for each repository of the inputs that has a file of labels.
// Such a file has "until COMMIT", then a line for each change: a commit and a label. "#" starts a comment.
func (b *bench) replayEach(run func(*replay)) error {
	files, err := filepath.Glob(filepath.Join(*labelsDir, "*.changes"))
	if err != nil {
		return err
	}
	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), ".changes")
		if !present(b.inputs, name) {
			continue
		}
		r := &replay{bench: b, name: name, dir: filepath.Join(b.scratch, name), labels: map[string][]string{}}
		until := r.readLabels(file)
		if r.err == nil {
			r.err = b.command(b.scratch, "git", "clone", "-q", "--shared", "--no-checkout", filepath.Join(b.inputs, name), r.dir).Run()
		}
		r.commits = strings.Fields(r.output("git", "rev-list", "--first-parent", "--reverse", "-n", fmt.Sprint(*commitCount+1), until))
		if r.err == nil {
			run(r)
		}
		if r.err != nil {
			return fmt.Errorf("%s: %w", name, r.err)
		}
	}
	return nil
}

func present(dir, name string) bool {
	_, err := os.Stat(filepath.Join(dir, name))
	return err == nil
}

func (r *replay) readLabels(file string) (until string) {
	var text []byte
	text, r.err = os.ReadFile(file)
	for line := range strings.Lines(string(text)) {
		switch first, rest, _ := strings.Cut(strings.TrimSpace(line), " "); first {
		case "", "#":
		case "until":
			until = rest
		default:
			r.labels[first] = append(r.labels[first], rest)
		}
	}
	return until
}

// output runs a program in the clone.
func (r *replay) output(program string, args ...string) string {
	if r.err != nil {
		return ""
	}
	out, err := stdout(r.command(r.dir, program, args...))
	r.err = err
	return string(out)
}

func (r *replay) decode(into any, program string, args ...string) {
	if out := r.output(program, args...); r.err == nil {
		r.err = json.Unmarshal([]byte(out), into)
	}
}

// describe is a commit's short id and subject.
func (r *replay) describe(commit string) string {
	return r.name + " " + strings.TrimSpace(r.output("git", "log", "-1", "--format=%h %s", commit))
}
