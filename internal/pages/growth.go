package pages

import (
	"slices"
	"strconv"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
)

// onlyGrew reports whether a page differs from the earlier one in nothing but the outline's descriptions, and those still say
// all that they did. One more table in a sentence is not worth a commit; it comes in when the page next changes.
func onlyGrew(v *evidence.View, earlier, page string) bool {
	old, now := strings.Split(earlier, "\n"), strings.Split(page, "\n")
	if len(old) != len(now) {
		return false
	}
	for i, line := range now {
		isOutlines := func(e *archmap.Element) bool {
			text := prose(e, archmap.Description)
			return e.Author(archmap.Description) == archmap.Outline && text != "" && strings.HasSuffix(line, text)
		}
		if line != old[i] && (!saysAllOf(line, old[i]) || !slices.ContainsFunc(v.Map.Children(archmap.Overall), isOutlines)) {
			return false
		}
	}
	return true
}

// saysAllOf reports whether each clause of the earlier text has its words within one clause of the text.
func saysAllOf(text, earlier string) bool {
	clauses := func(text string) (all [][]string) {
		for clause := range strings.SplitSeq(strings.ReplaceAll(text, ". ", ";"), ";") {
			all = append(all, strings.Fields(strings.ToLower(strings.NewReplacer(",", " ", " and ", " ").Replace(strings.TrimSuffix(clause, ".")))))
		}
		return all
	}
	now := clauses(text)
	return !slices.ContainsFunc(clauses(earlier), func(old []string) bool {
		return !slices.ContainsFunc(now, func(words []string) bool {
			return !slices.ContainsFunc(old, func(was string) bool {
				return !slices.ContainsFunc(words, func(is string) bool { return is == was || roundCount(was) > 0 && roundCount(is) > roundCount(was) })
			})
		})
	})
}

// roundCount is 20 for "20+", and 0 for any other word.
func roundCount(word string) int {
	digits, isRound := strings.CutSuffix(word, "+")
	if n, _ := strconv.Atoi(digits); isRound {
		return n
	}
	return 0
}
