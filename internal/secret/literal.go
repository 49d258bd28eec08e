package secret

import "strings"

// opensString tells a quote from an apostrophe and from a lifetime in Rust.
func opensString(text string, i int) bool {
	if text[i] != '\'' {
		return isQuote(text[i])
	}
	before := byteAt(text, i-1)
	return before != '&' && before != '<' && (!isAlnum(before) || oneOf(before, "bfruNEp") && !isAlnum(byteAt(text, i-2)))
}

// literal finds the inside of the string literal that starts at i, and its end. The end is 0 if there is none.
func (f *finder) literal(i int) (inside span, end int) {
	start := i
	i = skip(f.text, i, func(c byte) bool { return oneOf(c, `bfruBFRULNE8@$#\`) })
	const maxPrefix = 3 // br#"x"#
	if i-start > maxPrefix || !isQuote(byteAt(f.text, i)) {
		return span{}, 0
	}
	text := f.whole
	quote := text[i : i+1]
	if byteAt(text, i+1) == text[i] && byteAt(text, i+2) == text[i] {
		quote = text[i : i+3]
	}
	from := i + len(quote)
	if i > start && text[i-1] == '\\' { // JSON inside a string
		quote = text[i-1 : i+1]
	}
	multiline := len(quote) == 3 || quote == "`"
	for i = from; i < len(text) && (text[i] != '\n' || multiline && i < len(f.text)); i++ {
		if strings.HasPrefix(text[i:], quote) {
			if multiline {
				return span{min(i, skip(text, from, isSpace)), skipBack(text, i, isSpace)}.orNone(), i + len(quote)
			}
			return span{from, i}, i + len(quote)
		}
		if text[i] == '\\' && byteAt(text, i+1) != '\n' {
			i++
		}
	}
	if i = min(i, len(text)); i-from >= minKey && all(text[from:i], isPlain) {
		return span{from, i}, i // the text was cut short inside the literal
	}
	return span{}, 0
}

func (s span) orNone() span {
	if s.to < s.from {
		return span{}
	}
	return s
}

// expression judges the literals of the expression at i, whose result goes to a name. A literal that may be
// that result is judged in full: the first, a fallback, a branch, or what a conversion wraps. Others must look the part.
func (f *finder) expression(i int, n name, result bool) {
	var (
		text    = f.text
		calls   [8]role // of the open brackets; deeper ones end the search
		depth   int
		callee  role
		ternary bool
	)
	for i < len(text) {
		c := text[i]
		if s, end := f.literal(i); end > 0 {
			after := skip(text, end, isBlank)
			switch next := byteAt(text, after); {
			case next == ':' && !ternary, next == '|' && byteAt(text, after+1) == ' ': // a key, or a union of types
			case result:
				result = f.judge(s, n) && (next == '+' || isQuote(next) || isSpace(next) || next == '.')
			case calls[depth]&(lookupWord|readWord) == 0:
				f.judge(s, n.atMost(ifMixed))
			}
			if isLetter(byteAt(text, after)) && prefixAt(text, after, "or ", "if ", "else ", "and ") == 0 {
				return // the next attribute, or prose
			}
			i, callee = end, 0
			continue
		}
		if isIdent(c) {
			end := skip(text, i, isIdent)
			word := readName(text[i:end])
			callee = word.any
			switch next := byteAt(text, end); {
			case word.any&fallbackWord != 0 && (next != '.' && word.last&fallbackWord != 0 || next == '('):
				result, callee = true, wrapWord
			case word.text == "new", word.text == "await", word.text == "_", next == '.', next == ':':
			case next == ' ' && isLetter(byteAt(text, end+1)) && word.text != "if" && prefixAt(text, end+1, "or ", "else ", "if ") == 0:
				return // prose
			case word.last&wrapWord == 0 || word.any&(lookupWord|readWord)&^wrapWord != 0 && word.first&wrapWord == 0:
				result = false
			}
			i = end
			continue
		}
		if width := prefixAt(text, i, "||", "??", "?:"); width > 0 {
			i, result = i+width, true
			continue
		}
		switch c {
		case '[':
			if byteAt(text, i+1) == ']' { // []byte("x")
				i++
				break
			}
			if result = false; !isSpace(byteAt(text, i-1)) && text[i-1] != '=' {
				callee = readWord // a subscript
			}
			fallthrough
		case '(', '{':
			if c == '{' && (!isQuote(byteAt(text, skip(text, i+1, isBlank))) || ternary) || depth+1 == len(calls) {
				return
			}
			result = result || c == '{' && byteAt(text, i-2) == ')'                 // ENV.fetch("X") { "x" }
			if c == '(' && byteAt(text, i-1) == '$' && isQuote(byteAt(text, i+1)) { // jQuery's selector
				callee, result = readWord, false
			}
			depth++
			calls[depth] = callee
		case ')', ']', '}':
			if depth == 0 {
				return
			}
			depth, result = depth-1, false
		case ',':
			if depth == 0 {
				return
			}
			result = calls[depth] == wrapWord || calls[depth]&lookupWord != 0 && calls[depth]&readWord == 0 || calls[depth]&(lookupWord|readWord) == lookupWord|readWord
		case '?':
			if byteAt(text, i+1) == ' ' {
				result, ternary = true, true
			}
		case ':':
			result = result || ternary
		case '=':
			result = result && byteAt(text, i+1) != '='
		case '\n':
			continues := endsWith(strings.TrimRight(text[:i], " \t\r"), "=", "||", "??", "?:", "+", `\`) ||
				prefixAt(text, skip(text, i, isSpace), "||", "??", "? ", "?:", ": ", ".", "+ ") > 0
			if depth == 0 && !continues {
				return
			}
		case ';', '#', '<', '"', '\'', '`':
			return
		case '/':
			if oneOf(byteAt(text, i+1), "/*") {
				return
			}
		}
		if i++; !isBlank(c) {
			callee = 0
		}
	}
}
