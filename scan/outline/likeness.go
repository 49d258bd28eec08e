package outline

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"omm/internal/facts"
	"omm/internal/words"
)

// trait is something that files can have in common: a word, a file that they
// use, or a file that uses them.
type trait struct {
	word       string
	uses, user *file
}

// likeness scores each pair of parts by how much they use each other and by the
// rare traits that they share. Folders were drawn by people, so they resemble nothing.
func likeness(parts []*part, uses [][]int) [][]float64 {
	n := len(parts)
	type holder struct {
		part     int
		strength float64
	}
	ids := map[trait]int{}
	var holders [][]holder // in the order of first sight, so that sums round alike on every run
	for i, p := range parts {
		if p.folder != nil || isBarrel(p) {
			continue
		}
		traitsOf(p, func(t trait, strength float64) {
			id, ok := ids[t]
			if !ok {
				id, ids[t], holders = len(holders), len(holders), append(holders, nil)
			}
			if list := holders[id]; len(list) == 0 || list[len(list)-1].part != i {
				holders[id] = append(list, holder{i, strength})
			}
		})
	}
	alike, norm := square[float64](n), make([]float64, n)
	for _, list := range holders {
		if len(list) > several && ratio(len(list), n) > much {
			continue
		}
		rarity := math.Log(1 + float64(n)/float64(len(list)))
		if len(list) == 1 {
			rarity /= 2
		}
		for _, a := range list {
			norm[a.part] += a.strength * a.strength * rarity * rarity
			for _, b := range list {
				alike[a.part][b.part] += a.strength * b.strength * rarity * rarity
			}
		}
	}
	degree := make([]float64, n)
	for i := range n {
		for j := range n {
			degree[i] += float64(uses[i][j] + uses[j][i])
		}
	}
	for i := range n {
		for j := range n {
			if alike[i][j] > 0 {
				alike[i][j] /= math.Sqrt(norm[i] * norm[j])
			}
			if both := uses[i][j] + uses[j][i]; both > 0 && parts[i].folder == nil && parts[j].folder == nil {
				alike[i][j] += float64(both) / math.Sqrt(degree[i]*degree[j]) / 2
			}
		}
	}
	return alike
}

const (
	// A word of a file's name counts as byName traits, as someone chose it. A common user counts for less than one, as a user takes many unrelated files.
	byName, byUser = 3, 0.7
	// A file's vocabulary is the maxWords commonest in its first maxDeclarations, so that a long file does not resemble every other.
	maxWords, maxDeclarations = 12, 200
)

func traitsOf(p *part, have func(t trait, strength float64)) {
	for _, word := range words.Lower(p.name) {
		have(trait{word: words.Root(word)}, byName)
		if len(word) > 3 { // names such as ziplist and quicklist run their words together
			have(trait{word: word[:3] + "-"}, 1)
			have(trait{word: "-" + word[len(word)-4:]}, 1)
		}
	}
	// A sample tells enough of a large family.
	for _, f := range p.files[:min(len(p.files), 2*maxLeafFiles)] {
		for _, word := range f.vocabulary() {
			have(trait{word: word}, 1)
		}
		for _, u := range f.uses {
			have(trait{uses: u.to}, 1)
		}
		for _, user := range f.users[:min(len(f.users), maxCompared)] {
			if !user.isBarrel() {
				have(trait{user: user}, byUser)
			}
		}
	}
}

// vocabularyOf lists the words that a file's declarations use most, and the packages that it imports.
func vocabularyOf(f *facts.File) []string {
	counts := map[string]int{}
	for _, s := range f.Declarations[:min(len(f.Declarations), maxDeclarations)] {
		for _, word := range words.Lower(s.FullName) {
			if word = words.Root(word); len(word) > 2 && !stopWords[word] {
				counts[word]++
			}
		}
	}
	list := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	list = list[:min(len(list), maxWords)]
	for _, imp := range f.Imports {
		if imp.Status == facts.External {
			list = append(list, "import "+cmp.Or(imp.Package, imp.Spec))
		}
	}
	return list
}

// calls adds to the uses between parts the functions that the one calls in the other. Where all files include one header, only those tell them apart.
func calls(parts []*part, uses [][]int) [][]int {
	owner, counts := map[*facts.File]int{}, square[int](len(parts))
	for i, p := range parts {
		copy(counts[i], uses[i])
		for _, f := range p.files {
			if p.folder == nil {
				owner[f.File] = i
			}
		}
	}
	for i, p := range parts {
		if p.folder != nil {
			continue
		}
		for _, f := range p.files {
			for _, callee := range f.calls() {
				if j, ok := owner[callee.File]; ok && j != i {
					counts[i][j]++
				}
			}
		}
	}
	return counts
}
