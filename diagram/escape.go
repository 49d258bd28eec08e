package diagram

import (
	"html"
	"strconv"
	"strings"
	"unicode/utf8"

	"omm/internal/plain"
)

// escape spells plain text for a quoted label. A character becomes an entity only where it would
// act as something else, so most labels read as typed. An @ stays a reference if isRef says so.
func escape(text string, inPipes bool, isRef func(target string) bool) string {
	s := plain.Text(strings.ToValidUTF8(text, "\uFFFD"))
	// Mermaid reads the entities of a label that holds a "<" early, and then acts on these after all.
	fragile := strings.Contains(s, "$$") || strings.Contains(s, `\n`) || strings.Contains(s, ":fa-")
	var b strings.Builder
	for i, r := range s {
		switch {
		case r == '\n' && fragile:
			b.WriteString(`\n`)
		case r == '\n':
			b.WriteString("<br/>")
		case r == '@' && isRef != nil && isRef(refAt(s, i)):
			b.WriteByte('@')
		case acts(s, i, r) || r == '|' && inPipes || r == '<' && fragile:
			b.WriteString(entity(r))
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

func entity(r rune) string {
	switch r {
	case '"':
		return "#quot;"
	case '<':
		return "#lt;"
	case '>':
		return "#gt;"
	case '&':
		return "#amp;"
	}
	return "#" + strconv.Itoa(int(r)) + ";"
}

// acts tells whether r, at s[i], would be more than text to Mermaid or to oh-my-mermaid.
func acts(s string, i int, r rune) bool {
	before, after := s[:i], s[i+utf8.RuneLen(r):]
	switch r {
	case '"':
		return true
	case '>': // oh-my-mermaid takes a line with an arrow for an edge
		return strings.HasSuffix(before, "--") || strings.HasSuffix(before, "==") || byteAt(s, i-1) == '-' && byteAt(s, i-3) == '-'
	case '&': // an HTML entity
		const reach = 40 // past the longest entity
		entity := s[i:skipTo(s[:min(len(s), i+reach)], i+1, "&")]
		return byteAt(after, 0) == '#' || html.UnescapeString(entity) != entity
	case '@': // a reference
		return isWord(byteAt(after, 0)) || byteAt(after, 0) == '-' || refAt(s, i) != ""
	case '`': // Markdown
		return i == 0
	case ':': // an icon
		return strings.HasPrefix(after, "fa-")
	case '\\': // a line break
		return byteAt(after, 0) == 'n'
	}
	return actsAnywhere(s, i, r) || isSpace(r) && strings.HasSuffix(before, "direction") && directionAt(after[skipSpace(after, 0):]) >= 0
}

// actsAnywhere tells whether r, at s[i], would be more than text in any type of diagram.
func actsAnywhere(s string, i int, r rune) bool {
	before, after := s[:i], s[i+utf8.RuneLen(r):]
	switch r {
	case '\t', '\u2028', '\u2029':
		return true
	case '<': // a tag
		return byteAt(after, 0) != ' '
	case '#':
		return entityEnd(s, i) > 0
	case '{': // a directive
		return strings.HasSuffix(before, "%%")
	case '$': // mathematics
		return byteAt(s, i-1) == '$'
	case '4':
		return byteAt(s, i-1) == 'C' && startsC4(after)
	case '°', '¶': // Mermaid's marks for entities
		return strings.HasSuffix(before, "ﬂ") || strings.HasPrefix(after, "ß")
	}
	return isSpace(r) && (before == "" || after == "" || strings.HasSuffix(before, "\n") || after[0] == '\n')
}

// Escape spells plain text for a diagram other than a flowchart. acts names the further
// characters that mean something in that type: it is asked about each r at s[i].
func Escape(text string, acts func(s string, i int, r rune) bool) string {
	s := plain.Text(strings.ToValidUTF8(text, "\uFFFD"))
	var b strings.Builder
	for i, r := range s {
		switch {
		case r == '\n':
			b.WriteString("<br/>")
		case actsAnywhere(s, i, r) || acts(s, i, r):
			b.WriteString(entity(r))
		default:
			b.WriteRune(r)
		}
	}
	// Where "style" stands earlier in the line, a word such as a:#35; loses the line's last ";".
	words := strings.Split(b.String(), " ")
	for i, word := range words {
		if colon := strings.IndexByte(word, ':'); colon >= 0 && strings.Contains(word[colon:], "#") {
			words[i] = strings.ReplaceAll(word, ":", entity(':'))
		}
	}
	return strings.Join(words, " ")
}

// Unescape returns what a reader sees of a piece of a Scanner's text: entities read, and "\n" for <br/>.
func Unescape(s string) string {
	var edits []edit
	for i := skipTo(s, 0, "<ﬂ"); i < len(s); i = skipTo(s, i+1, "<ﬂ") {
		if t := (Scanner{Text: s, At: i}); t.Take("<br") {
			t.While(isSpace)
			if t.Take("/>") || t.Take(">") {
				edits = append(edits, edit{i, t.At, "\n"})
			}
		} else if (t.Take(numberMark) || t.Take(nameMark)) && t.While(IsWord) != "" && t.Take(closeMark) {
			edits = append(edits, edit{i, t.At, html.UnescapeString(restoreEntities(s[i:t.At]))})
		}
	}
	return apply(s, edits)
}
