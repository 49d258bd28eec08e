package diagram

import (
	"fmt"
	"hash/crc32"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// maxID keeps the paths of nested elements, each level a folder, short enough for Windows.
const maxID = 48

// SafeID makes a kebab-case id of any name or path. It is safe in Mermaid, in oh-my-mermaid's
// viewer and as a folder's name on any system, and it is its own SafeID. Ids are ASCII, so where
// letters are lost, or the name is cut, a hash keeps names apart.
func SafeID(name string) string {
	words, lost := asciiWords(name)
	id := strings.Join(words, "-")
	if id == "" && !lost {
		return "node"
	}
	if id == "" || isReserved(id) {
		id = strings.TrimSuffix("the-"+id, "-")
	}
	if lost || len(id) > maxID {
		hash := fmt.Sprintf("-%06x", crc32.ChecksumIEEE([]byte(norm.NFC.String(name)))&0xffffff)
		id = strings.TrimRight(id[:min(len(id), maxID-len(hash))], "-") + hash
	}
	return id
}

// FreeID is SafeID, with a number after it if that is taken.
func FreeID(name string, taken func(id string) bool) string {
	base := SafeID(name)
	id := base
	for n := 2; taken(id); n++ {
		suffix := fmt.Sprint("-", n)
		id = strings.TrimRight(base[:min(len(base), maxID-len(suffix))], "-") + suffix
	}
	return id
}

// asciiWords splits a name into lower-case words without accents, and tells whether it lost any letter.
func asciiWords(name string) (words []string, lost bool) {
	// In "userService" the case parts words. In "GitHub client" it is just spelling.
	byCase := !strings.Contains(name, " ")
	s := strings.Map(func(r rune) rune {
		switch {
		case r < 0x80:
			return r
		case unicode.Is(unicode.Mn, r):
			return -1
		}
		lost = lost || unicode.IsLetter(r) || unicode.IsDigit(r)
		return ' '
	}, norm.NFKD.String(name))
	for run := range strings.FieldsFuncSeq(s, func(r rune) bool { return r == '_' || !isWord(byte(r)) }) {
		start := 0
		for i := range len(run) {
			if byCase && i-start >= 2 && startsWord(run, i) {
				words, start = append(words, strings.ToLower(run[start:i])), i
			}
		}
		words = append(words, strings.ToLower(run[start:]))
	}
	return words, lost
}

// startsWord finds the S of "userService" and of "HTTPServer", but not the I of "APIs".
// It is apart from words.Split because ids name the folders of stored maps, so this rule must never change.
func startsWord(s string, i int) bool {
	lower := func(i int) bool { return unicode.IsLower(rune(byteAt(s, i))) }
	return unicode.IsUpper(rune(s[i])) && (lower(i-1) || lower(i+1) && lower(i+2))
}

// isReserved tells whether Mermaid, oh-my-mermaid or Windows has a use of its own for a kebab-case id.
func isReserved(id string) bool {
	switch id {
	case "con", "prn", "aux", "nul":
		return true
	}
	if len(id) == 4 && (id[:3] == "com" || id[:3] == "lpt") && isDigit(id[3]) {
		return true
	}
	// oh-my-mermaid's viewer skips any line that starts like these.
	for _, prefix := range [...]string{"subgraph", "classdef", "linkstyle"} {
		if strings.HasPrefix(id, prefix) {
			return true
		}
	}
	return !IsPrintable(id)
}

// IsPrintable tells whether Mermaid reads id as itself wherever Print puts it.
func IsPrintable(id string) bool {
	switch {
	case id == "", id == "accTitle", id == "accDescr", isInherited(id):
		return false
	case strings.HasPrefix(id, "L_"), strings.HasSuffix(id, "-"), findC4(id) >= 0:
		return false
	case strings.ContainsFunc(id, func(r rune) bool {
		return !isIDLetter(r) && (r > 0x7f || !isWord(byte(r)) && !strings.ContainsRune("-./", r))
	}):
		return false
	}
	l := lexer{s: id + " \n", started: true}
	t := l.next()
	for commonPieces.has(t.kind) {
		t = l.next()
	}
	return t.kind == tSpace && t.start == len(id) && !oneOf(id, 0, "-./")
}

// isInherited tells whether every JavaScript object has a key of this name, which breaks Mermaid's layout.
func isInherited(id string) bool {
	switch id {
	case "constructor", "hasOwnProperty", "isPrototypeOf", "propertyIsEnumerable", "toLocaleString", "toString", "valueOf",
		"__proto__", "__defineGetter__", "__defineSetter__", "__lookupGetter__", "__lookupSetter__":
		return true
	}
	return false
}
