package secret

import "strings"

// identifiedBy reads IDENTIFIED [WITH plugin] BY 'x', whose first word is text[from:to]. Prose has those words too.
func (f *finder) identifiedBy(from, to int) {
	text := f.text
	allCaps := isUpper(text[to-1])
	lead := text[lineStart(text, from):from]
	statement := allCaps || strings.Contains(lead, "@") || strings.Contains(lead, "create user ") || strings.Contains(lead, "alter user ")
	for range 3 {
		start := skip(text, to, isSpace)
		if to = skip(text, start, isIdent); !strings.EqualFold(text[start:to], "by") {
			continue
		}
		start = skip(text, to, isSpace)
		s, end := f.literal(start)
		switch {
		case end == 0 && allCaps: // Oracle takes it unquoted
			f.judge(span{start, skip(text, start, func(c byte) bool { return isPlain(c) && c != ';' })}, password)
		case end == 0 || text[start] == f.quote:
		case statement || byteAt(text, end) == ';':
			f.judge(s, password)
		default:
			f.judge(s, maybePassword)
		}
		return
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
		f.text = f.whole[:min(len(f.whole), i+lookahead)]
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
