package archmap

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"omm/internal/paths"
	"omm/internal/set"
)

// conflict is a text with git's merge markers, taken apart.
type conflict struct {
	line         int // of the first marker
	ours, theirs string
}

// Conflicted reports whether text holds merge markers.
func Conflicted(text string) bool {
	return findConflict(text) != nil
}

// Sides returns the text as each branch has it. Without merge markers both are the text.
func Sides(text string) (ours, theirs string) {
	if c := findConflict(text); c != nil {
		return c.ours, c.theirs
	}
	return text, text
}

func findConflict(text string) *conflict {
	if !strings.Contains(text, "<<<<<<<") {
		return nil
	}
	var (
		ours, theirs strings.Builder
		section      byte // the last marker; 0 outside a conflict
		first, n     int
		closed       bool
	)
	for line := range strings.Lines(text) {
		n++
		switch m := marker(line); {
		case m == '<' && section == 0:
			section, first = m, cmp.Or(first, n)
		case m == '|' && section == '<', m == '=' && (section == '<' || section == '|'):
			section = m
		case m == '>' && section == '=':
			section, closed = 0, true
		default:
			if section == 0 || section == '<' {
				ours.WriteString(line)
			}
			if section == 0 || section == '=' {
				theirs.WriteString(line)
			}
		}
	}
	if !closed {
		return nil
	}
	return &conflict{first, ours.String(), theirs.String()}
}

// marker is the character that a line of merge markers is made of, or 0.
func marker(line string) byte {
	word, _, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
	if len(word) < 7 || !strings.ContainsRune("<|=>", rune(word[0])) || strings.Trim(word, word[:1]) != "" {
		return 0
	}
	return word[0]
}

// MergeMeta joins the two sides of a meta.yaml. Lists add up; where only one value fits, ours wins.
func MergeMeta(ours, theirs Meta, fields map[Field]string) Meta {
	m := Meta{
		Title:         cmp.Or(ours.Title, theirs.Title),
		Sources:       union(ours.Sources, theirs.Sources),
		Packages:      union(ours.Packages, theirs.Packages),
		Uses:          union(ours.Uses, theirs.Uses),
		Links:         unionMap(ours.Links, theirs.Links),
		Services:      union(ours.Services, theirs.Services),
		Symbols:       union(ours.Symbols, theirs.Symbols),
		Open:          cmp.Or(ours.Open, theirs.Open),
		Undrawn:       ours.Undrawn,
		Steps:         union(ours.Steps, theirs.Steps),
		WrittenFrom:   union(ours.WrittenFrom, theirs.WrittenFrom),
		Participants:  union(ours.Participants, theirs.Participants),
		Citations:     union(ours.Citations, theirs.Citations),
		Written:       unionMap(ours.Written, theirs.Written),
		InterfaceHash: cmp.Or(ours.InterfaceHash, theirs.InterfaceHash),
		Focus:         union(ours.Focus, theirs.Focus),
		Language:      cmp.Or(ours.Language, theirs.Language),
		BodyOnly:      union(ours.BodyOnly, theirs.BodyOnly),
		Supported:     union(ours.Supported, theirs.Supported),
		Format:        max(ours.Format, theirs.Format),
		Reach:         cmp.Or(ours.Reach, theirs.Reach),
		PrevDiagram:   cmp.Or(ours.PrevDiagram, theirs.PrevDiagram),
		Foreign:       ours.Foreign || theirs.Foreign,
	}
	for key, stamp := range m.Written {
		if list := Field(paths.Base(string(key))); list == sourcesKey || list == usesKey || list == citationsKey {
			if theirs.Written[key].By == Person {
				stamp.By = Person
			}
			stamp.Hash = strings.Join(union(strings.Fields(stamp.Hash), strings.Fields(theirs.Written[key].Hash)), " ")
			m.Written[key] = stamp
		}
	}
	for f, stamp := range m.Written {
		a, b := ours.Written[f], theirs.Written[f]
		if a == b || fields[f] == "" {
			continue
		}
		switch hash := hashLines(fields[f]); {
		case hash == a.Hash:
		case hash == b.Hash:
			m.Written[f] = b
		case a.By != Person && b.By != Person && mergedFrom(fields[f], a, b):
			if b.By == Agent {
				stamp.By = Agent
			}
			m.Written[f] = Stamp{By: stamp.By, Hash: hash}
		case f == ReadmeField: // a person's lines are those that neither side wrote
			m.Written[f] = Stamp{By: stamp.By, Hash: a.Hash + " " + b.Hash}
		}
	}
	return m
}

// mergedFrom reports whether text is a merge of two stamped texts and no more: every
// line of it comes from one of them, and no line that they share is gone.
func mergedFrom(text string, a, b Stamp) bool {
	hashes := hashLines(text)
	if c := findConflict(text); c != nil {
		hashes = ""
		for _, side := range []string{c.ours, c.theirs} {
			if side != "" {
				hashes += " " + hashLines(side)
			}
		}
	}
	inText, inA, inB := set.Words(hashes), set.Words(a.Hash), set.Words(b.Hash)
	for h := range inText {
		if !inA[h] && !inB[h] {
			return false
		}
	}
	for h := range inA {
		if inB[h] && !inText[h] {
			return false
		}
	}
	return true
}

func union[T comparable](a, b []T) []T {
	seen := map[T]bool{}
	return slices.DeleteFunc(slices.Concat(a, b), func(v T) bool {
		again := seen[v]
		seen[v] = true
		return again
	})
}

func unionMap[K comparable, V any](ours, theirs map[K]V) map[K]V {
	if ours == nil {
		return maps.Clone(theirs)
	}
	all := maps.Clone(ours)
	for k, v := range theirs {
		if _, ok := all[k]; !ok {
			all[k] = v
		}
	}
	return all
}

// ConflictLine is the line of the first merge marker in text, or 0.
func ConflictLine(text string) int {
	if c := findConflict(text); c != nil {
		return c.line
	}
	return 0
}
