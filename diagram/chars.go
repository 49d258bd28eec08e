package diagram

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// isSpace is JavaScript's \s.
func isSpace(r rune) bool {
	return r == '\uFEFF' || r != '\u0085' && unicode.IsSpace(r)
}

// isWord is JavaScript's \w.
func isWord(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' }

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// byteAt is s[i], or 0 outside s.
func byteAt(s string, i int) byte {
	if 0 <= i && i < len(s) {
		return s[i]
	}
	return 0
}

// oneOf tells whether s[i] exists and is in set.
func oneOf(s string, i int, set string) bool {
	c := byteAt(s, i)
	for n := range len(set) {
		if set[n] == c {
			return true
		}
	}
	return false
}

// skip returns the end of the run of matching bytes that starts at i.
func skip(s string, i int, match func(byte) bool) int {
	for i < len(s) && match(s[i]) {
		i++
	}
	return i
}

func skipByte(s string, i int, c byte) int {
	return skip(s, i, func(b byte) bool { return b == c })
}

func skipSpace(s string, i int) int {
	if c := byteAt(s, i); ' ' < c && c < utf8.RuneSelf {
		return i
	}
	return len(s) - len(strings.TrimLeftFunc(s[i:], isSpace))
}

// skipBlanks is skipSpace within a line.
func skipBlanks(s string, i int) int {
	return skip(s, i, func(c byte) bool { return c == ' ' || c == '\t' })
}

// skipTo returns the first place from i on of any byte of set, or the end of s.
func skipTo(s string, i int, set string) int {
	if n := strings.IndexAny(s[i:], set); n >= 0 {
		return i + n
	}
	return len(s)
}

// find returns the first place from i on of sub, or -1.
func find(s string, i int, sub string) int {
	if n := strings.Index(s[i:], sub); n >= 0 {
		return i + n
	}
	return -1
}

func runeLen(s string, i int) int {
	_, n := utf8.DecodeRuneInString(s[i:])
	return n
}

func trim(s string) string { return strings.TrimFunc(s, isSpace) }

// isIDLetter tells whether Mermaid takes a character beyond ASCII in an id.
// It knows the letters of Unicode 6.1 below U+10000.
func isIDLetter(r rune) bool {
	if r == 0x1885 || r == 0x1886 { // letters then, marks now
		return true
	}
	return r >= utf8.RuneSelf && r <= 0xffff && unicode.IsLetter(r) &&
		!slices.ContainsFunc(laterLetters[:], func(span [2]rune) bool { return span[0] <= r && r <= span[1] })
}

var laterLetters = [...][2]rune{
	{0x37f, 0x37f}, {0x528, 0x52f}, {0x560, 0x560}, {0x588, 0x588}, {0x5ef, 0x5ef}, {0x860, 0x88f},
	{0x8a1, 0x8a1}, {0x8ad, 0x8c9}, {0x978, 0x978}, {0x980, 0x980}, {0x9fc, 0x9fc}, {0xaf9, 0xaf9},
	{0xc34, 0xc34}, {0xc5a, 0xc5d}, {0xc80, 0xc80}, {0xcdc, 0xcdd}, {0xd04, 0xd04}, {0xd54, 0xd5f},
	{0xe86, 0xe86}, {0xe89, 0xe89}, {0xe8c, 0xe8c}, {0xe8e, 0xe93}, {0xe98, 0xe98}, {0xea0, 0xea0},
	{0xea8, 0xea9}, {0xeac, 0xeac}, {0x13f5, 0x13fd}, {0x16f1, 0x16f8}, {0x170d, 0x170d}, {0x171f, 0x171f},
	{0x1878, 0x1878}, {0x191d, 0x191e}, {0x19b0, 0x19c0}, {0x19c8, 0x19c9}, {0x1b4c, 0x1b4c}, {0x1c80, 0x1cbf},
	{0x1cf2, 0x1cf3}, {0x1cfa, 0x1cfa}, {0x2c2f, 0x2c2f}, {0x2c5f, 0x2c5f}, {0x312e, 0x312f}, {0x31bb, 0x31bf},
	{0x4db6, 0x4dbf}, {0x9fcd, 0x9fff}, {0xa698, 0xa69d}, {0xa78f, 0xa78f}, {0xa794, 0xa79f}, {0xa7ab, 0xa7f7},
	{0xa8fd, 0xa8fe}, {0xa9e0, 0xa9fe}, {0xaa7e, 0xaa7f}, {0xab30, 0xabbf},
}
