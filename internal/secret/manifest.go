package secret

import "strings"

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
