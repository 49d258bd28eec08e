package diagram

import (
	"fmt"
	"strings"
)

// Names spells ids for the types of diagram whose ids are single words. Different ids get different words.
type Names struct {
	reserved func(word string) bool
	words    map[string]string
	taken    map[string]bool
	numbered map[string]int // the last number that was put after a word
}

// NewNames returns Names that never give a word for which reserved holds.
func NewNames(reserved func(word string) bool) *Names {
	return &Names{reserved, map[string]string{}, map[string]bool{}, map[string]int{}}
}

// Word returns the id itself if that is safe and free, and otherwise a word like it.
func (n *Names) Word(id string) string {
	if word, ok := n.words[id]; ok {
		return word
	}
	base := id
	if !isLetter(byteAt(id, 0)) || skip(id, 0, isWord) < len(id) || findC4(id) >= 0 {
		if base = strings.ReplaceAll(SafeID(id), "-", "_"); isDigit(base[0]) {
			base = "the_" + base
		}
	}
	word := base
	for n.taken[word] || n.reserved(word) || isInherited(word) {
		n.numbered[base]++
		word = fmt.Sprint(base, "_", n.numbered[base]+1)
	}
	n.words[id], n.taken[word] = word, true
	return word
}
