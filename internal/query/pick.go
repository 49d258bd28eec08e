package query

import (
	"slices"

	"omm/internal/evidence"
)

const (
	// symbolsEach keeps one file's symbols from filling the results.
	symbolsEach = 2
	// bestFew are shown whatever their scores. The last of them is the measure for the rest, as the first may be far ahead.
	bestFew = 3
	// A further hit needs nearEnough of that score under a limit of usualLimit. One who asks for more gets weaker ones too.
	nearEnough, usualLimit = 0.7, 10
	// perHit raises that with each hit, so that a long tail of equals ends early.
	perHit = 1.06
)

// pick takes the exact matches, and then the best of the others that each lead somewhere new.
func pick(v *evidence.View, exact, ranked []candidate, limit int) []candidate {
	picked := exact[:min(len(exact), max(limit, 0))]
	floor, taken := 0.0, 0
	for _, c := range ranked {
		if len(picked) >= limit || c.Score < floor {
			break
		}
		if !isRedundant(v, c, picked, limit) {
			picked = append(slices.Clip(picked), c)
			if taken++; taken == bestFew {
				floor = c.Score * nearEnough * usualLimit / float64(max(limit, usualLimit))
			} else if limit <= usualLimit {
				floor *= perHit
			}
		}
	}
	return picked
}

func isRedundant(v *evidence.View, c candidate, picked []candidate, limit int) bool {
	count := func(is func(candidate) bool) (n int) {
		for _, other := range picked {
			if is(other) {
				n++
			}
		}
		return n
	}
	inFile := func(file string) int {
		return count(func(o candidate) bool { return o.File == file && (o.Kind == "symbol" || o.Kind == "file") })
	}
	switch ofKind := count(func(o candidate) bool { return o.Kind == c.Kind }); {
	case c.Kind == "symbol":
		return count(func(o candidate) bool { return o.symbol != nil && o.File == c.File }) >= symbolsEach ||
			count(func(o candidate) bool {
				return o.symbol != nil && (o.Title == c.Title || o.symbol == c.symbol.Parent && !o.isBeatenBy(c))
			}) > 0
	case ofKind >= max(2, limit/4): // twenty routes of one resource say no more than two
		return true
	case c.Kind == "file":
		return inFile(c.File) > 0
	case c.Kind == "element":
		files := v.Files(c.Element)
		return len(files) == 1 && inFile(files[0]) > 0
	}
	return false
}

// isBeatenBy reports whether another candidate matches a word that this one does not.
func (c candidate) isBeatenBy(other candidate) bool {
	for i, m := range other.match {
		if m > 0 && i < len(c.match) && c.match[i] == 0 {
			return true
		}
	}
	return false
}
