package secret

import "strings"

func skip(text string, i int, in func(byte) bool) int {
	for i < len(text) && in(text[i]) {
		i++
	}
	return i
}

// skipBack gives the start of the run that ends at i, within lookahead.
func skipBack(text string, i int, in func(byte) bool) int {
	for least := max(0, i-lookahead); i > least && in(text[i-1]); {
		i--
	}
	return i
}

// byteAt gives 0 outside the text.
func byteAt(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return 0
	}
	return text[i]
}

// prefixAt gives the length of the first option that stands at i, in any case, or 0.
func prefixAt(text string, i int, options ...string) int {
	for _, o := range options {
		if i+len(o) <= len(text) && text[i]|0x20 == o[0]|0x20 && strings.EqualFold(text[i:i+len(o)], o) {
			return len(o)
		}
	}
	return 0
}

// endsWith tells whether a text ends in one of the options, in any case.
func endsWith(text string, options ...string) bool {
	for _, o := range options {
		if len(o) <= len(text) && prefixAt(text, len(text)-len(o), o) > 0 {
			return true
		}
	}
	return false
}

func lineStart(text string, i int) int { return skipBack(text, i, inLine) }
func lineEnd(text string, i int) int   { return skip(text, i, inLine) }

// indentAt gives the width of the blanks that start a line.
func indentAt(text string, line int) int { return skip(text, line, isBlank) - line }

func has(text string, in func(byte) bool) bool {
	for i := range len(text) {
		if in(text[i]) {
			return true
		}
	}
	return false
}

func all(text string, in func(byte) bool) bool { return skip(text, 0, in) == len(text) }

func oneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

func isDigit(c byte) bool   { return '0' <= c && c <= '9' }
func isUpper(c byte) bool   { return 'A' <= c && c <= 'Z' }
func isLower(c byte) bool   { return 'a' <= c && c <= 'z' }
func isLetter(c byte) bool  { return isLower(c | 0x20) }
func isAlnum(c byte) bool   { return isLetter(c) || isDigit(c) }
func isIdent(c byte) bool   { return isAlnum(c) || c == '_' }
func isWord(c byte) bool    { return wordBytes[c] }
func isDotted(c byte) bool  { return isWord(c) || c == '.' }
func isBlank(c byte) bool   { return c == ' ' || c == '\t' }
func isSpace(c byte) bool   { return c <= ' ' }
func isVisible(c byte) bool { return c > ' ' }
func isASCII(c byte) bool   { return c < 0x80 }
func inLine(c byte) bool    { return c != '\n' }
func isQuote(c byte) bool   { return c == '"' || c == '\'' || c == '`' }
func isPlain(c byte) bool   { return isVisible(c) && !isQuote(c) }
func isBase64(c byte) bool  { return isAlnum(c) || c == '+' || c == '/' || c == '=' }
func isToken(c byte) bool   { return isBase64(c) || isDotted(c) || c == '~' }

// wordBytes is a table because every byte of every file is put to this test.
var wordBytes = func() (is [256]bool) {
	for c := range is {
		is[c] = isIdent(byte(c)) || c == '-'
	}
	return is
}()

// hasQuote searches three times, as a search for one byte is many times faster than one for any of several.
func hasQuote(text string) bool {
	return strings.IndexByte(text, '"') >= 0 || strings.IndexByte(text, '\'') >= 0 || strings.IndexByte(text, '`') >= 0
}
