package secret

import "strings"

// record handles a name that is itself a value, with its secret in a field beside it: Kubernetes's name and
// value, <add key= value=>, a property list, a Terraform variable and its default.
func (f *finder) record(at span, n name) {
	text := f.text
	end := skipBack(text, at.from, func(c byte) bool { return isQuote(c) || oneOf(c, " :=>") })
	start := skipBack(text, end, isIdent)
	field, gap := text[start:end], text[end:at.from]
	block := (field == "variable" || endsWith(field, "_parameter", "_secret")) && gap != "" && isQuote(gap[len(gap)-1]) && !strings.ContainsAny(gap, ":=")
	if !block && (!endsWith(field, "name", "key") || !strings.ContainsAny(gap, ":=>")) ||
		!isQuote(byteAt(text, at.to)) && !oneOf(byteAt(text, at.to), ",<") && !endsLine(text, at.to) {
		return
	}
	defer func(quote byte) { f.quote = quote }(f.quote)
	line := lineStart(text, start)
	column := skip(text, line, func(c byte) bool { return isBlank(c) || c == '-' }) - line
	opensLine := skip(text, line+column, isQuote) == start
	if f.valueField(at.to, len(text), column, opensLine, n) {
		return
	}
	// The value may come first, on this line or the one above.
	from := skipBack(text, start, func(c byte) bool { return !oneOf(c, "{(<\n") })
	if opensLine && line > 0 && !strings.Contains(text[line:start], "-") {
		from = lineStart(text, line-1)
		if skip(text, from, func(c byte) bool { return isBlank(c) || c == '-' })-from != column {
			return
		}
	}
	f.valueField(from, start, 0, false, n)
}

// valueField judges the first field in text[i:to] that holds a record's value, and tells whether there was one.
func (f *finder) valueField(i, to, column int, aligned bool, n name) bool {
	text := f.text
	for i < to {
		switch c := text[i]; {
		case c == '}', c == ';', prefixAt(text, i, "/>") > 0, c == '<' && prefixAt(text, i+1, "/", "value", "string", "param-value") == 0:
			return false
		case prefixAt(text, i, "</") > 0:
			i = skip(text, i+2, isWord)
		case c == '\n':
			indent := indentAt(text, i+1)
			if first := byteAt(text, i+1+indent); !isSpace(first) && (indent < column || first == '-' && !aligned) {
				return false
			}
		case isIdent(c):
			word := span{i, skip(text, i, isIdent)}
			field := strings.ToLower(text[word.from:word.to])
			next := byteAt(text, skip(text, word.to, func(c byte) bool { return isQuote(c) || isBlank(c) }))
			switch {
			case !oneOf(next, ":=>"):
			case endsWith(field, "value") || field == "default" || field == "string" && next == '>':
				f.quote = 0
				f.assigned(word, n)
				return true
			case field == "name" || field == "key":
				return false
			}
			i = word.to - 1
		}
		i++
	}
	return false
}

// deeper gives the lines after the one that holds i which are indented more than a column.
func deeper(text string, i, column int) span {
	s := span{min(len(text), lineEnd(text, i)+1), 0}
	for line := s.from; line < len(text); line = lineEnd(text, line) + 1 {
		if indent := indentAt(text, line); !isSpace(byteAt(text, line+indent)) {
			if indent <= column {
				break
			}
			s.to = lineEnd(text, line)
		}
	}
	return s.orNone()
}

// block judges a YAML block scalar by its first line.
func (f *finder) block(key span, i int, n name) {
	s := deeper(f.whole, i, key.from-lineStart(f.whole, key.from))
	first, _, _ := strings.Cut(f.whole[s.from:s.to], "\n")
	if n.holds(strings.TrimSpace(first)) {
		f.hide(s)
	}
}

// nested looks under a key that ends its line, for the value alone or in a field of its own.
func (f *finder) nested(key span, i int, n name) {
	text := f.text
	line := lineStart(text, key.from)
	if strings.Trim(text[line:key.from], " \t-\"'") != "" { // if not password:
		return
	}
	s := deeper(text, i, indentAt(text, line))
	if s.to == 0 {
		return
	}
	from := skip(text, s.from, isSpace)
	body := strings.TrimSpace(text[from:s.to])
	if inside, end := f.literal(from); end > 0 && byteAt(text, skip(text, end, isBlank)) != ':' {
		f.judge(inside, n)
	} else if all(body, isPlain) && !looksLikeCode(body) {
		f.judge(span{from, from + len(body)}, n.atMost(ifMixed))
	} else if under, _ := underKeys(text, s.from); under || isQuote(text[from]) {
		f.text = text[:s.to]
		f.valueField(s.from, s.to, 0, true, n)
	}
}
