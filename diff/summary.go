package diff

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"omm/internal/archmap"
	"omm/internal/plain"
)

const (
	summaryLines = 25 // one screen, with its headings and a last line about the rest
	maxContext   = 3  // of the parts that changed most, and of the flows: they only say where to look
)

// Summary is the sections cut to one screen, the most important first. It counts the changes that it leaves out.
// Between runs nothing is cut, as the map's changes are then all that was asked for.
func (r *Result) Summary() (sections []Section, leftOut int) {
	sections = r.changeSections()
	if r.comparesRuns() {
		return sections, 0
	}
	for i, s := range sections {
		switch s.Heading {
		case packagesHeading, settingsHeading:
			sections[i] = oncePerSubject(s)
		case entriesHeading:
			sections[i] = withMovesFolded(s)
		case apiHeading:
			sections[i] = withLikeChangesFolded(s)
		}
		leftOut += sections[i].Total
	}
	if sizes := r.sizeSection(); sizes.Total > 0 {
		at := slices.IndexFunc(sections, func(s Section) bool { return s.lesser || s.Heading == flowsHeading })
		if at < 0 {
			at = len(sections)
		}
		sections = slices.Insert(sections, at, sizes)
	}
	var kept []Section
	for i, n := range share(sections, summaryLines-1) {
		s := sections[i]
		if s.Heading != sizesHeading {
			leftOut -= n
		}
		if s.Items = s.Items[:n]; n > 0 {
			kept = append(kept, s)
		}
	}
	return kept, leftOut
}

// share deals the lines out to the sections in turn, so that a long one crowds no other out. It gives each one's number of items.
func share(sections []Section, lines int) []int {
	shown := make([]int, len(sections))
	for _, lesser := range []bool{false, true} {
		for round := range summaryLines {
			for i, s := range sections {
				cost := 1
				if round == 0 {
					cost++ // the heading
				}
				full := round >= len(s.Items) || round >= maxContext && (s.Heading == sizesHeading || s.Heading == flowsHeading)
				if s.lesser == lesser && shown[i] == round && !full && cost <= lines {
					shown[i], lines = round+1, lines-cost
				}
			}
		}
	}
	return shown
}

// oncePerSubject keeps the first item about each thing.
func oncePerSubject(s Section) Section {
	seen := map[string]bool{}
	s.Items = slices.DeleteFunc(s.Items, func(item Item) bool {
		again := seen[item.Subject]
		seen[item.Subject] = true
		return again
	})
	s.Total = len(s.Items)
	return s
}

// withLikeChangesFolded tells as one item the names that changed in the same way.
func withLikeChangesFolded(s Section) Section {
	const namesShown = 2
	key := func(item Item) string { return fmt.Sprint(item.Breaking, item.Detail) }
	names := map[string][]string{}
	s.Items = slices.DeleteFunc(s.Items, func(item Item) bool {
		if item.Effect != Changed {
			return false
		}
		names[key(item)] = append(names[key(item)], item.Subject)
		return len(names[key(item)]) > 1
	})
	for i, item := range s.Items {
		if item.Effect == Changed {
			s.Items[i].Subject = plain.List(slices.Compact(names[key(item)]), namesShown)
		}
	}
	s.Total = len(s.Items)
	return s
}

// size is how much of a top-level part changed.
type size struct {
	name                  string
	files, added, removed int
}

// sizes lists the touched parts of the top picture, the one with the most changed lines first.
func (r *Result) sizes() []*size {
	parts, seen := map[string]*size{}, map[string]bool{}
	for _, t := range r.Touched {
		name := cmp.Or(childOf(archmap.Overall, t.Element), t.Element)
		parts[name] = cmp.Or(parts[name], &size{name: name})
		for _, f := range t.Files {
			if !seen[f.File] { // a file that moved is listed where it left too
				parts[name].files++
			}
			seen[f.File] = true
			parts[name].added += f.Added
			parts[name].removed += f.Removed
		}
	}
	maps.DeleteFunc(parts, func(_ string, s *size) bool { return s.files+s.added+s.removed == 0 })
	return slices.SortedFunc(maps.Values(parts), func(a, b *size) int {
		return cmp.Or(b.added+b.removed-a.added-a.removed, cmp.Compare(a.name, b.name))
	})
}

const sizesHeading = "Changed most"

func (r *Result) sizeSection() Section {
	s := Section{Heading: sizesHeading}
	for _, part := range r.sizes() {
		detail := fmt.Sprintf("%s, +%s -%s lines", plain.Count(part.files, "file"), plain.Number(part.added), plain.Number(part.removed))
		s.Items = append(s.Items, Item{Effect: Changed, Subject: plain.Line(part.name), Detail: detail})
		s.Total++
	}
	return s
}
