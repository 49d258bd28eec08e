package secret

import "strings"

// named looks for the value that is given to, or compared with, the name at a place.
func (f *finder) named(at span, n name) {
	if endsWith(f.text[:at.from], "${") && f.shellDefault(at, n) {
		return
	}
	if f.quoted {
		if f.parallel(at, n) {
			return
		}
		f.comparedBefore(at, n)
	}
	f.record(at, n)
	f.assigned(at, n)
}

// parallel handles `user, password = "a", "b"`, and tells whether the name is in such a list.
func (f *finder) parallel(at span, n name) bool {
	inList := func(c byte) bool { return isIdent(c) || oneOf(c, ", .") }
	from, to := skipBack(f.text, at.from, inList), skip(f.text, at.to, inList)
	width := prefixAt(f.text, to, "= ", ":= ")
	commas := strings.Count(f.text[from:to], ",")
	if width == 0 || commas == 0 || !isSpace(byteAt(f.text, from-1)) || f.text[from] == ',' {
		return false
	}
	values := f.arguments(to + width - 1)
	if len(values) != commas+1 {
		return false
	}
	f.judge(values[strings.Count(f.text[from:at.from], ",")].literal, n)
	return true
}

// returned judges the literal that a function with no parameters gives at once. Its head goes on at i.
func (f *finder) returned(i int, n name) {
	const maxHead = 40
	head, _, ok := strings.Cut(f.text[i:min(len(f.text), i+maxHead)], "return ")
	if ok && strings.ContainsAny(head, "{:") && !strings.ContainsAny(head, "(;=)}") && n.last&(passwordWord|tokenWord|keyWord) != 0 {
		s, _ := f.literal(i + len(head) + len("return "))
		f.judge(s, n.inComparison())
	}
}

// assigned reads the operator after the word at a place, and judges what follows as the value of n.
func (f *finder) assigned(at span, n name) {
	defer func(text string) { f.text = text }(f.text)
	i := at.to
	quoted := isQuote(byteAt(f.text, i)) || byteAt(f.text, i) == '\\' && isQuote(byteAt(f.text, i+1))
	inString := f.quote != 0 && byteAt(f.text, i) != f.quote && f.stopAtQuote(i)
	if quoted {
		if isBlank(byteAt(f.text, at.from-1)) { // the last word of a sentence
			n = n.atMost(ifMixed)
		}
		i = skip(f.text, i, func(c byte) bool { return c == '\\' }) + 1
	}
	text, key := f.text, i
	if i > len(text) {
		return
	}
	if prefixAt(text, i, "()") > 0 { // getPassword().equals("x")
		i += 2
		f.returned(i, n)
	}
	i = skip(text, i, func(c byte) bool { return c == ']' || c == ')' })
	closed := i > key && text[i-1] == ')'
	op := skip(text, i, isBlank)
	if next := skip(text, op, isSpace); prefixAt(text, next, "||", "??", "?:", ".") > 0 {
		op = next
	}
	if width := prefixAt(text, op, "===", "!==", "==", "!=", "<> ", "-eq ", "-ne ", "eq "); width > 0 {
		f.compared(op+width, n)
		return
	}
	if width := prefixAt(text, op, ":=", "=>", "||=", "??=", "?=", "to "); width > 0 && (text[op] != 't' || quoted) {
		start := skip(text, op+width, isSpace)
		f.value(start, n)
		if !quoted && oneOf(text[op], ":?") && !has(n.text, isLower) { // make
			f.bare(at, op+width-1, n, inString)
		}
		return
	}
	switch c := byteAt(text, op); {
	case prefixAt(text, op, "||", "??", "?:", "or ", "| default", "|default") > 0, c == '{' && closed && quoted:
		f.fallback(op, n)
	case c == '{' && op == at.to: // std::string password{"x"}
		f.compared(op+1, n)
	case prefixAt(text, op, "in (", "in [") > 0:
		for _, a := range f.arguments(op + len("in ")) {
			f.judge(a.literal, n.inComparison())
		}
	case isLetter(c) && byteAt(text, at.from-1) == '<' && lineEnd(text, op) > skip(text, op, func(c byte) bool { return c != '>' }):
		f.element(skip(text, op, func(c byte) bool { return c != '>' })+1, n.atMost(ifMixed))
	case quoted && prefixAt(text, op, "envDefault:", "default:") > 0: // a field's tag in Go
		f.compared(op+strings.IndexByte(text[op:], ':')+1, n)
	case c == '.':
		f.method(op, n)
	case closed && c == ',' && prefixAt(text, skipBack(text, at.from, func(c byte) bool { return isDotted(c) || oneOf(c, `("`) }), "cmp.Or(") > 0:
		f.expression(op+1, n, true)
	case c == '>' && quoted && endsWith(text[:max(0, skipBack(text, at.from, isDotted)-1)], "name=", "key="): // <property name="password">x</property>
		f.element(op+1, n)
	case closed && c != '=', prefixAt(text, op, "::") > 0:
	case c == '=', c == ':':
		if quoted && c == ':' && op > key && endsWith(text[:max(0, at.from-1)], "? ") { // shown ? "password" : "text"
			return
		}
		f.afterOperator(at, op, n, inString)
	case c == '>' && op == at.to && oneOf(byteAt(text, at.from-1), "<:-"):
		f.element(op+1, n)
	case c == ',':
		f.nextArgument(at, op+1, n, quoted)
	case !quoted:
		f.afterBlank(at, op, n, inString)
	}
}

// stopAtQuote ends f.text where the string that holds i closes, so that the code after it is not taken for a value.
func (f *finder) stopAtQuote(i int) bool {
	for ; i < len(f.text) && f.text[i] != '\n'; i++ {
		switch f.text[i] {
		case '\\':
			i++
		case f.quote:
			f.text = f.text[:i]
			return true
		}
	}
	return false
}

func (f *finder) afterOperator(at span, op int, n name, inString bool) {
	text := f.text
	start := skip(text, op+1, isBlank)
	if text[op] == ':' && isLetter(byteAt(text, op+1)) && (isBlank(text[op-1]) || inString && strings.Contains(text[at.from:at.to], ".")) {
		return // a symbol, or a package's coordinates
	}
	if inString {
		if start == len(text) { // "password=" + "x"
			if plus := skip(f.whole, start+1, isBlank); byteAt(f.whole, plus) == '+' {
				f.text = f.whole
				s, _ := f.literal(skip(f.whole, plus+1, isBlank))
				f.judge(s, n.atMost(ifMixed))
			}
		} else if s, end := f.literal(start); end > 0 && end <= len(text) {
			f.judge(s, n)
		} else {
			f.bare(at, op, n, true)
		}
		return
	}
	if text[op] == ':' {
		if end := afterType(text, start, true); end > 0 {
			f.value(end, n)
			return
		}
		if isSpace(byteAt(text, start)) || text[start] == '{' && endsLine(text, start+1) {
			f.nested(at, start, n)
			return
		}
	}
	if prefixAt(text, start, "<<") > 0 && !isBlank(byteAt(text, start+2)) { // a here-document
		from := skip(text, lineEnd(text, start), isSpace)
		f.judge(span{from, skip(text, from, isVisible)}, n.atMost(ifMixed))
		return
	}
	if !f.bare(at, op, n, false) {
		f.value(start, n)
	}
}

// value judges the expression at i, or the pair in auth=("user", "password").
func (f *finder) value(i int, n name) {
	i = skip(f.text, i, isBlank)
	if n.last&authWord != 0 && oneOf(byteAt(f.text, i), "([") {
		f.login(f.arguments(i), 1)
		return
	}
	if s, end := f.literal(i); end > 0 && n.last&authWord != 0 {
		scheme, rest, _ := strings.Cut(f.whole[s.from:s.to], " ")
		if f.userAndPassword(s) || all(scheme, isWord) && !has(rest, isSpace) && f.judge(span{s.to - len(rest), s.to}, maybePassword) {
			return
		}
	}
	f.expression(i, n, true)
}

// fallback judges what follows a name that is read: getenv("PASSWORD") || "x".
func (f *finder) fallback(op int, n name) {
	if f.text[op] == '{' {
		op = skip(f.text, op+1, isBlank)
		f.expression(op, n, true)
		return
	}
	f.expression(op, n.inComparison(), false)
}

// method reads a call on the value: .equals("x"), .unwrap_or("x").
func (f *finder) method(dot int, n name) {
	end := skip(f.text, dot+1, isIdent)
	switch called := readName(f.text[dot+1 : end]); {
	case called.any&compareWord != 0 && byteAt(f.text, end) == '(':
		f.compared(end+1, n)
	case called.any&fallbackWord != 0:
		f.expression(dot, n, false)
	}
}

// element judges the text of <password>x</password>.
func (f *finder) element(from int, n name) {
	from = skip(f.text, from, isSpace)
	closer := "</"
	if width := prefixAt(f.text, from, "<![CDATA["); width > 0 {
		from, closer = from+width, "]]>"
	}
	if body, _, ok := strings.Cut(f.text[from:], closer); ok && (closer != "</" || !strings.Contains(body, "<")) {
		f.judge(span{from, from + len(strings.TrimSpace(body))}, n)
	}
}

// afterBlank reads the forms with no operator: a declaration with a type, a flag, a directive.
func (f *finder) afterBlank(at span, i int, n name, inString bool) {
	text := f.text
	lead := strings.TrimLeft(text[lineStart(text, at.from):at.from], " \t")
	flag := text[at.from] == '-'
	if end := afterType(text, i, false); end > 0 && !flag {
		f.value(end, n)
		return
	}
	if flag && isSpace(byteAt(text, i)) { // the next item of a list in YAML
		if next := skip(text, i, isSpace); prefixAt(text, next, "- ") > 0 {
			i = next + 2
		}
	}
	if i == at.to {
		return
	}
	if prefixAt(text, i, "FOR '") > 0 { // SET PASSWORD FOR 'user'@'host' = 'x'
		f.compared(skip(text, i, func(c byte) bool { return c != '=' })+1, n)
		return
	}
	directive := endsWith(lead, "#define ", "ENV ", "setenv ", "setx ", " set ")
	if s, end := f.literal(i); end > 0 && end <= len(text) {
		sql := !has(n.text, isLower) && n.last&passwordWord != 0 || endsWith(lead, "with ", "encrypted ", "login ")
		if !flag && !directive && !sql && lead != "" {
			n = n.atMost(ifMixed)
		}
		f.judge(s, n)
		return
	}
	s := span{i, skip(text, i, isPlain)}
	value := text[s.from:s.to]
	switch {
	case value == "" || oneOf(value[0], "-<[(|&\\=$") || oneOf(value[len(value)-1], ",.:){"):
	case flag && prefixAt(text, at.from, "--") > 0 && isLetter(byteAt(text, at.from+2)):
		// "--password to log in" and "--token TOKEN" are help; a command goes on with a flag or ends.
		if next := byteAt(text, skip(text, s.to, isBlank)); isLetter(next) || !has(value, isLower) {
			n = n.atMost(ifMixed)
		}
		f.judge(s, n)
	case directive && !endsWith(lead, "#define ") && !has(n.text, isLower), lead == "" && endsWith(n.text, "requirepass", "masterauth", "rootpw", "bindpw"):
		f.judge(s, n)
	case flag, prefixAt(lead, 0, "machine ") > 0, strings.Contains(lead, "config set "), !inString && (lead == "" || directive) && isSpace(byteAt(text, s.to)) && endsLine(text, s.to):
		if s.to -= len(value) - len(strings.TrimSuffix(value, ";")); !looksLikeCode(text[s.from:s.to]) {
			f.judge(s, n.atMost(ifMixed))
		}
	}
}

// afterType gives the place after the "=" of `name: &'static str = `, `name string = `, `name[] = `
// and `Name { get; set; } = `, where i is after the name or its colon. It is 0 for other text.
func afterType(text string, i int, colon bool) int {
	const maxType = 48
	text = text[:min(len(text), i+maxType)]
	end := skip(text, i, func(c byte) bool { return isDotted(c) || oneOf(c, " []<>&'?|*") })
	if prefixAt(text, i, "{ get;", "{get;") > 0 {
		end = skip(text, i+strings.IndexByte(text[i:], '}')+1, isBlank)
	} else if blanks := strings.Count(strings.TrimSpace(text[i:end]), " "); blanks > 2 || !colon && blanks > 0 || byteAt(text, i) == '\'' {
		return 0
	}
	// Without the blank it is an attribute, `<input password name="x">`, or the end of base64.
	apart := oneOf(byteAt(text, end-1), " ]") || colon && isQuote(byteAt(text, end+1))
	if end <= i || byteAt(text, end) != '=' || oneOf(byteAt(text, end+1), "=>") || !apart {
		return 0
	}
	return end + 1
}

// shellDefault finds the default in ${NAME:-x}, ${NAME-x}, ${NAME:=x} and Spring's ${NAME:x}, where at is the name.
func (f *finder) shellDefault(at span, n name) bool {
	text, i := f.text, at.to
	if dash := strings.IndexByte(text[at.from:at.to], '-'); dash > 0 && !has(text[at.from:at.from+dash], isLower) {
		i = at.from + dash
	}
	width := prefixAt(text, i, ":-", ":=", ":", "-", "=")
	if width == 0 {
		return false
	}
	from := i + width
	if s, end := f.literal(from); end > 0 {
		f.judge(s, n)
	} else if to := skip(text, from, func(c byte) bool { return c != '}' && c != '\n' }); byteAt(text, to) == '}' && !oneOf(text[from], "?+") {
		if width > 1 || !all(text[from:to], func(c byte) bool { return isDigit(c) || c == ':' }) || to-from > len("10:20") { // not a substring
			f.judge(span{from, to}, n)
		}
	}
	return true
}
