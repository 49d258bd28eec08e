package main

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"omm/internal/facts"
	"omm/internal/set"
)

var truthFolder = flag.String("truth", "", "the folder of the NAME.links.json files, if they are not beside the repositories")

func init() { suites["links"] = linkAccuracy }

// linkTruth is the file NAME.links.json, for the repository NAME.
type linkTruth struct {
	// Source says who labelled it. Repositories are summed by Set.
	Source, Set string
	// Undirected is for diagrams of data flow, whose arrows do not say which side connects.
	Undirected bool
	// Links lists the services that each connects to, and Aliases gives the truth's name for one of omm's.
	Links   map[string][]string
	Aliases map[string]string
}

type linkScore struct{ right, wrong, missed int }

func (s linkScore) row(name, source string, faults ...any) {
	share := func(part, rest int) string { return fmt.Sprintf("%.2f", float64(part)/float64(max(part+rest, 1))) }
	row(append([]any{name, source, s.right + s.missed, share(s.right, s.wrong), share(s.right, s.missed), share(2*s.right, s.wrong+s.missed)}, faults...)...)
}

// linkAccuracy scores the links of `omm facts` on each repository that has a truth file.
func linkAccuracy(b *bench) error {
	files, err := filepath.Glob(filepath.Join(cmp.Or(*truthFolder, b.inputs), "*.links.json"))
	if err != nil {
		return err
	}
	header("repository", "truth", "its links", "precision", "recall", "F1", "false", "missed")
	sums := map[string]linkScore{}
	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), ".links.json")
		var truth linkTruth
		var system facts.System
		data, err := os.ReadFile(file)
		if err == nil {
			err = json.Unmarshal(data, &truth)
		}
		if err == nil {
			data, err = b.command(filepath.Join(b.inputs, name), b.omm, "facts", "--json").Output()
		}
		if err == nil {
			err = json.Unmarshal(data, &struct{ Services, Links any }{&system.Services, &system.Links})
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		right, wrong, missed := truth.compare(&system)
		linkScore{right, len(wrong), len(missed)}.row(name, truth.Source, strings.Join(wrong, ", "), strings.Join(missed, ", "))
		sum := sums[truth.Set]
		sums[truth.Set] = linkScore{sum.right + right, sum.wrong + len(wrong), sum.missed + len(missed)}
	}
	for _, name := range set.Keys(sums) {
		sums[name].row("all "+name, "", sums[name].wrong, sums[name].missed)
	}
	return nil
}

// compare knows a service by its name, its folder or its product, whichever the truth has.
func (t linkTruth) compare(system *facts.System) (right int, wrong, missed []string) {
	plain := func(name string) string {
		return strings.NewReplacer("_", "", " ", "", "-", "").Replace(strings.ToLower(name))
	}
	pair := func(from, to string) string {
		if t.Undirected {
			return min(from, to) + " ~ " + max(from, to)
		}
		return from + " > " + to
	}
	want, got, known, names := map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]string{}
	for from, all := range t.Links {
		for _, to := range all {
			want[pair(plain(from), plain(to))], known[plain(from)], known[plain(to)] = true, true, true
		}
	}
	for _, s := range system.Services {
		names[s.Name] = plain(s.Name)
		for _, name := range []string{s.Product, path.Base(s.Dir), s.Name, t.Aliases[s.Name]} {
			if known[plain(name)] {
				names[s.Name] = plain(name)
			}
		}
	}
	for _, l := range system.Links {
		got[pair(names[l.From], names[l.To])] = true
	}
	for _, link := range set.Keys(got) {
		if !want[link] {
			wrong = append(wrong, link)
		}
	}
	for _, link := range set.Keys(want) {
		if !got[link] {
			missed = append(missed, link)
		}
	}
	return len(got) - len(wrong), wrong, missed
}
