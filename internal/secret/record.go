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

// manifest hides every value under data and stringData of the Kubernetes Secret whose "kind" is at a place.
func (f *finder) manifest(kind int) {
	if kind < f.manifestTo {
		return
	}
	text := f.whole
	if _, rest, ok := strings.Cut(f.text[kind:lineEnd(f.text, kind)], `ata":`); ok { // JSON on one line
		from := lineEnd(f.text, kind) - len(rest)
		for _, entry := range f.arguments(skip(f.text, from, isBlank)) {
			s, _ := f.literal(skip(text, skip(f.text, entry.from, func(c byte) bool { return c != ':' })+1, isBlank))
			f.hidePassword(s)
		}
		return
	}
	line := lineStart(text, kind)
	column := skip(text, line, func(c byte) bool { return isBlank(c) || c == '-' }) - line
	outside := func(line int) bool {
		indent := indentAt(text, line)
		first := byteAt(text, line+indent)
		return prefixAt(text, line, "---", "```") > 0 || indent < column && !isSpace(first) && first != '#' && prefixAt(text, line+indent, "{{") == 0
	}
	for line > f.manifestTo && !outside(line) { // kubectl writes data before kind
		line = lineStart(text, line-1)
	}
	for start := line; line < len(text) && (line == start || !outside(line)); line = lineEnd(text, line) + 1 {
		if indentAt(text, line) <= column && prefixAt(text, line+column, "data:", "stringData:", `"data":`, `"stringData":`) > 0 {
			f.entries(line + column)
		}
	}
	f.manifestTo = line
}

// entries hides the values of the mapping whose key starts at a place.
func (f *finder) entries(key int) {
	text := f.whole
	s := deeper(text, key, key-lineStart(text, key))
	if first := text[key:lineEnd(text, key)]; strings.Contains(first, "{") && strings.Contains(first, "}") && !strings.Contains(first, "{{") {
		if open, end := strings.IndexByte(first, '{')+1, strings.LastIndexByte(first, '}'); end > open {
			f.hide(span{key + open, key + end})
		}
	}
	for line := s.from; line < s.to; line = lineEnd(text, line) + 1 {
		entry, end := skip(text, line, isBlank), lineEnd(text, line)
		field, value, ok := strings.Cut(text[entry:end], ":")
		if !ok || has(field, isBlank) || strings.HasPrefix(field, "#") {
			continue
		}
		from := skip(text, end-len(value), isBlank)
		value = strings.TrimRight(text[from:end], " ,\r")
		if value == "" || oneOf(value[0], "|>") {
			if block := deeper(text, entry, entry-line); block.to > 0 {
				if !strings.Contains(text[block.from:block.to], "{{") {
					f.hide(block)
				}
				line = block.to
			}
			continue
		}
		if last := strings.LastIndexByte(value, value[0]); isQuote(value[0]) && last > 0 {
			from, value = from+1, value[1:last]
		} else {
			value, _, _ = strings.Cut(value, " #")
		}
		if !placeholder(value) {
			f.hide(span{from, from + len(value)})
		}
	}
}

// insert judges the values of an SQL INSERT by the names of their columns. It starts after that word.
func (f *finder) insert(i int) {
	open := skip(f.text, i, func(c byte) bool { return c != '(' && c != ';' })
	if i < f.insertTo || prefixAt(f.text, i, " into ") == 0 || byteAt(f.text, open) != '(' {
		return
	}
	list, _, _ := strings.Cut(f.text[open+1:], ")")
	var columns []name
	for column := range strings.SplitSeq(list, ",") {
		columns = append(columns, readName(column))
	}
	i = skip(f.text, open+len(list)+2, isSpace)
	width := prefixAt(f.text, i, "values")
	for width > 0 {
		if i = skip(f.whole, i+width, isSpace); byteAt(f.whole, i) != '(' {
			break
		}
		f.text = f.whole[:min(len(f.whole), i+reach)]
		row := f.arguments(i)
		for k, value := range row[:min(len(row), len(columns))] {
			f.judge(value.literal, columns[k])
		}
		if len(row) == 0 {
			break
		}
		i = skip(f.whole, row[len(row)-1].to+1, isSpace)
		width = prefixAt(f.whole, i, ",")
	}
	f.insertTo = i
}
