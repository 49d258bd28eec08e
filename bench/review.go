package main

import (
	"log"
	"slices"
	"strings"
)

func init() { suites["review"] = review }

// review holds what `omm diff` says of each commit's routes, tables and links against the labels. Each fault goes to standard error.
func review(b *bench) error {
	header("repository", "commits", "with no change reported", "kind", "changed", "missed", "invented")
	return b.replayEach(func(r *replay) {
		labelled, missed, invented, quiet := map[string]int{}, map[string]int{}, map[string]int{}, 0
		kind := func(label string) string { return strings.Fields(label)[1] }
		for i, commit := range r.commits[1:] {
			reported, isQuiet := r.reported(r.commits[i], commit)
			if isQuiet {
				quiet++
			}
			for _, label := range r.labelsOf(commit) {
				labelled[kind(label)]++
				if at := slices.Index(reported, label); at >= 0 {
					reported = slices.Delete(reported, at, at+1)
				} else {
					missed[kind(label)]++
					log.Printf("%s: missed %s", r.describe(commit), label)
				}
			}
			for _, label := range reported {
				invented[kind(label)]++
				log.Printf("%s: invented %s", r.describe(commit), label)
			}
		}
		for _, k := range []string{"route", "table", "link"} {
			row(r.name, len(r.commits)-1, quiet, k+"s", labelled[k], missed[k], invented[k])
		}
	})
}

func (r *replay) labelsOf(commit string) []string {
	for start, labels := range r.labels {
		if strings.HasPrefix(commit, start) {
			return labels
		}
	}
	return nil
}

// reported words the changes of a commit as labels are. A route with another method is one that went and one that came.
func (r *replay) reported(parent, commit string) (labels []string, isQuiet bool) {
	var diff struct {
		Changes []struct{ Kind, Name, From, To, Before string }
	}
	r.decode(&diff, r.omm, "diff", parent+".."+commit, "--json")
	route := func(sign, entry string) {
		// Commands and consumers have no method, and a page has none either.
		if method, path, ok := strings.Cut(entry, " "); ok && method == strings.ToUpper(method) || strings.HasPrefix(entry, "/") {
			if !ok {
				method, path = "GET", entry
			}
			labels = append(labels, sign+" route "+method+" "+strings.TrimSuffix(routeParameter.ReplaceAllString(path, "{}"), "/"))
		}
	}
	for _, c := range diff.Changes {
		thing, effect, _ := strings.Cut(c.Kind, "-")
		switch sign := map[string]string{"added": "+", "removed": "-"}[effect]; {
		case c.Kind == "entry-changed":
			route("-", c.Before)
			route("+", c.Name)
		case thing == "entry":
			route(sign, c.Name)
		case thing == "table":
			labels = append(labels, sign+" table "+c.Name)
		case thing == "link":
			labels = append(labels, sign+" link "+c.From+" "+c.To)
		}
	}
	return labels, len(diff.Changes) == 0
}
