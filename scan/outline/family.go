package outline

import (
	"cmp"
	"slices"
	"strings"

	"omm/internal/set"
	"omm/internal/words"
)

// stopWords start or end many names that have nothing else in common.
var stopWords = set.Words("a i abstract base default get set is has new old my the to from with simple basic generic custom common util helper impl index main type lib go")

// keyWords gives the words of each part's name, without those that most of the
// names start or end with: among shop.web, shop.db and shop.api, shop says nothing.
func keyWords(parts []*part) [][]string {
	lists := make([][]string, len(parts))
	for i, p := range parts {
		lists[i] = words.Lower(p.name)
	}
	for _, fromEnd := range []bool{false, true} {
		for dropCommonWord(lists, fromEnd) {
		}
	}
	return lists
}

func dropCommonWord(lists [][]string, fromEnd bool) (dropped bool) {
	counts := map[string]int{}
	for _, list := range lists {
		counts[outerWord(list, fromEnd)]++
	}
	for i, list := range lists {
		if n := counts[outerWord(list, fromEnd)]; len(list) > 1 && n >= several && ratio(n, len(lists)) > half {
			if dropped = true; fromEnd {
				lists[i] = list[:len(list)-1]
			} else {
				lists[i] = list[1:]
			}
		}
	}
	return dropped
}

func outerWord(list []string, last bool) string {
	switch {
	case len(list) == 0:
		return ""
	case last:
		return words.Root(list[len(list)-1])
	}
	return words.Root(list[0])
}

// family is parts whose names start, or end, with the same word.
type family struct {
	members []*part
	words   [][]string
	byEnd   bool
}

// joinFamilies gathers parts that share a word of their names, the lightest
// family first, until the parts fit.
func (o *Outliner) joinFamilies(parts []*part, room int) []*part {
	lists, taken := keyWords(parts), map[*part]bool{}
	ownName, total := words.Root(strings.ToLower(o.project)), totalWeight(parts)
	var families []*family
	for _, byEnd := range []bool{false, true} {
		byWord := map[string]*family{}
		var found []*family
		for i, p := range parts {
			word := outerWord(lists[i], byEnd)
			if taken[p] || word == "" || word == ownName || stopWords[word] || word == "js" && byEnd || p.loose || frontFiles[p.name] || p.folder != nil && programFolders[p.name] {
				continue
			}
			if byWord[word] == nil {
				byWord[word] = &family{byEnd: byEnd}
				found = append(found, byWord[word])
			}
			f := byWord[word]
			f.members, f.words = append(f.members, p), append(f.words, lists[i])
		}
		for _, f := range found {
			if len(f.members) > 1 && len(f.members) < len(parts) && f.belongs(total) {
				families = append(families, f)
				for _, p := range f.members {
					taken[p] = true
				}
			}
		}
	}
	slices.SortStableFunc(families, func(a, b *family) int { return totalWeight(a.members) - totalWeight(b.members) })
	replaced, left := map[*part]*part{}, len(parts)
	for _, f := range families {
		if left <= room {
			break
		}
		left -= len(f.members) - 1
		for _, p := range f.members {
			replaced[p] = nil
		}
		replaced[f.members[0]] = f.join()
	}
	var joined []*part
	for _, p := range parts {
		if by, ok := replaced[p]; !ok {
			joined = append(joined, p)
		} else if by != nil {
			joined = append(joined, by)
		}
	}
	return joined
}

// belongs tells whether more than a word holds the family together. Files need
// no more; folders that would fill a box each must also use one another.
func (f *family) belongs(total int) bool {
	// A file is no kin of another build module.
	if at := slices.IndexFunc(f.members, func(p *part) bool { return p.folder == nil }); at >= 0 &&
		slices.ContainsFunc(f.members, func(p *part) bool { return p.home() != f.members[at].home() }) {
		return false
	}
	var large []*part
	for _, p := range f.members {
		if p.folder != nil && ratio(p.weight, total) > half/MaxGroups {
			large = append(large, p)
		}
	}
	if len(large) < 2 {
		return true
	}
	return !f.byEnd && slices.ContainsFunc(links(large), func(row []int) bool { return slices.Max(row) > 0 })
}

// join makes the family one part, named by the words that its members share.
func (f *family) join() *part {
	leader := heaviestFirst(f.members)[0]
	shared := slices.Clone(f.words[slices.Index(f.members, leader)])
	if f.byEnd {
		shared = []string{plural(shared[len(shared)-1])}
	} else {
		for _, list := range f.words {
			n := 0
			for n < min(len(shared), len(list)) && words.Root(list[n]) == words.Root(shared[n]) {
				n++
			}
			shared = shared[:n]
		}
		if last := len(shared) - 1; slices.ContainsFunc(f.words, func(list []string) bool { return list[last] != shared[last] }) {
			shared[last] = strings.TrimRight(shared[last], "0123456789")
		}
	}
	p := join(f.members)
	p.name, p.members = cmp.Or(wordsIn(leader.name, strings.Join(shared, "")), strings.Join(shared, "_")), nil
	if len(p.name) == 1 { // a letter is no name
		p.title = nameParts(f.members, "")
	}
	return p
}

// plural is for nouns that name a role: controller, factory.
func plural(word string) string {
	switch {
	case strings.HasSuffix(word, "ory"):
		return strings.TrimSuffix(word, "y") + "ies"
	case strings.HasSuffix(word, "er"), strings.HasSuffix(word, "or"), strings.HasSuffix(word, "ion"), strings.HasSuffix(word, "ice"):
		return word + "s"
	}
	return word
}
