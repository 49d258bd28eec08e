package diagram

import (
	"strings"

	"omm/internal/strs"
)

// Mermaid rewrites a text several times before its lexer sees it, and each rewrite is blind
// to quotes. The functions here give the same edits.

// While it parses, Mermaid holds `#35;` and `#quot;` between these marks.
const (
	numberMark = "ﬂ°°"
	nameMark   = "ﬂ°"
	closeMark  = "¶ß"
)

// prepare removes all that is not the diagram proper.
func (p *parser) prepare() {
	s := p.src
	s.rewrite(lineEnds(s.text))
	if p.lenient {
		p.dropFences()
	}
	s.rewrite(attributeQuotes(s.text))
	p.dropFrontMatter()
	p.dropDirectives()
	s.rewrite(comments(s.text))
	if n := skipSpace(s.text, 0); n > 0 {
		s.rewrite([]edit{{0, n, ""}})
	}
}

// encode makes the last rewrites, which the lexer relies on.
func (s *source) encode() {
	s.rewrite(styleSemicolons(s.text, "style"))
	s.rewrite(styleSemicolons(s.text, "classDef"))
	s.rewrite(entities(s.text))
	s.text += "\n"
}

func lineEnds(s string) (edits []edit) {
	for i := find(s, 0, "\r"); i >= 0; i = find(s, i+1, "\r") {
		if byteAt(s, i+1) == '\n' {
			edits = append(edits, edit{i, i + 2, "\n"})
		} else {
			edits = append(edits, edit{i, i + 1, "\n"})
		}
	}
	return edits
}

// attributeQuotes turns <a href="x"> into <a href='x'>.
func attributeQuotes(s string) (edits []edit) {
	for i := find(s, 0, "<"); i >= 0; i = find(s, i+1, "<") {
		if !isWord(byteAt(s, i+1)) {
			continue
		}
		end := find(s, i, ">")
		if end < 0 {
			break
		}
		for tag := s[:end]; ; {
			open := find(tag, i, `="`)
			if open < 0 {
				break
			}
			if i = find(tag, open+2, `"`); i < 0 {
				break
			}
			edits = append(edits, edit{open + 1, open + 2, "'"}, edit{i, i + 1, "'"})
		}
		i = end
	}
	return edits
}

// lastBreak returns the last line break in the white space that starts at i, or -1.
func lastBreak(s string, i int) int {
	if n := strings.LastIndexByte(s[i:skipSpace(s, i)], '\n'); n >= 0 {
		return i + n
	}
	return -1
}

// frontMatter finds YAML between two lines of dashes at the very top. end is 0 when there is none.
func frontMatter(s string) (yaml string, start, end int) {
	indent := s[:skipSpace(s, 0)]
	if strings.Contains(indent, "\n") || !strings.HasPrefix(s[len(indent):], "---") {
		return "", 0, 0
	}
	open := lastBreak(s, len(indent)+3)
	if open < 0 {
		return "", 0, 0
	}
	closer := "\n" + indent + "---"
	for i := find(s, open+1, closer); i >= 0; i = find(s, i+1, closer) {
		if last := lastBreak(s, i+len(closer)); last >= 0 {
			return strings.ReplaceAll(s[open:i], "\n"+indent, "\n")[1:], open + 1, last + 1
		}
	}
	if strs.LineEnd(s, 0) < open && strings.HasPrefix(s[open:], closer) { // only blank lines inside
		return "", open, lastBreak(s, open+len(closer)) + 1
	}
	return "", 0, 0
}

func (p *parser) dropFrontMatter() {
	yaml, start, end := frontMatter(p.src.text)
	if end == 0 {
		return
	}
	keys, err := readYAML(yaml)
	if err != nil {
		p.report(start, Error{Message: "the front matter is not valid YAML: " + err.Error(), Fix: "fix the YAML between the two --- lines"})
	}
	p.checkFrontMatterTheme(keys["config"], start)
	p.src.rewrite([]edit{{0, end, ""}})
}

// dropDirectives removes each %%{init: …}%%.
func (p *parser) dropDirectives() {
	var edits []edit
	s := p.src.text
	for start := find(s, 0, "%%{"); start >= 0; {
		end := skipSpace(s, start+3)
		if name := s[end:skip(s, end, isWord)]; name != "" {
			end = p.directiveEnd(start, name, skipSpace(s, end+len(name)))
			edits = append(edits, edit{start, end, ""})
		}
		start = find(s, end, "%%{")
	}
	p.src.rewrite(edits)
}

// directiveEnd reads a directive from i, behind its name. One that is not closed takes the rest of the text.
func (p *parser) directiveEnd(start int, name string, i int) int {
	s := p.src.text
	if byteAt(s, i) == ':' {
		i = skipSpace(s, i+1)
	}
	if word := skip(s, i, isWord); word > i {
		return len(s) - len(strings.TrimPrefix(s[skipSpace(s, word):], "}%%"))
	}
	end := find(s, i, "}%%")
	if end < 0 {
		p.warn(start, Error{Kind: Misleading, Message: "this directive is not closed, so Mermaid drops all that follows", Fix: "end it with }%%"})
		return len(s)
	}
	p.checkDirectiveTheme(name, s[i:end], start)
	return end + len("}%%")
}

// comments removes comment lines, and the blank lines before them. A bare %% is no comment.
func comments(s string) (edits []edit) {
	if !strings.Contains(s, "%%") {
		return nil
	}
	for start := 0; start < len(s); {
		i := skipSpace(s, start)
		next := min(strs.LineEnd(s, i)+1, len(s))
		if strings.HasPrefix(s[i:], "%%") && i+2 < len(s) && !oneOf(s, i+2, "{\n") {
			edits = append(edits, edit{start, next, ""})
		}
		start = next
	}
	return edits
}

// styleSemicolons removes the last ";" of a line such as "style a fill:#fff;", lest it end an entity.
func styleSemicolons(s, keyword string) (edits []edit) {
	for i := find(s, 0, keyword); i >= 0; i = find(s, i, keyword) {
		end := strs.LineEnd(s, i)
		last := strings.LastIndexByte(s[i:end], ';')
		colon := false
		for _, r := range s[i : i+max(last, 0)] {
			if colon && r == '#' {
				edits = append(edits, edit{i + last, i + last + 1, ""})
				break
			}
			colon = r == ':' || colon && !isSpace(r)
		}
		i = end
	}
	return edits
}

// entityEnd returns the end of the entity, such as #quot;, that starts at s[i], or 0.
func entityEnd(s string, i int) int {
	if end := skip(s, i+1, isWord); end > i+1 && byteAt(s, end) == ';' {
		return end + 1
	}
	return 0
}

func entities(s string) (edits []edit) {
	for i := find(s, 0, "#"); i >= 0; i = find(s, i+1, "#") {
		if end := entityEnd(s, i); end > 0 {
			mark := nameMark
			if skip(s, i+1, isDigit) == end-1 {
				mark = numberMark
			}
			edits = append(edits, edit{i, end, mark + s[i+1:end-1] + closeMark})
		}
	}
	return edits
}

func spaceAfterBraces(s string) (edits []edit) {
	for i := find(s, 0, "}"); i >= 0; i = find(s, i+1, "}") {
		if last := lastBreak(s, i+1); last > i+1 {
			edits = append(edits, edit{i + 1, last, ""})
		}
	}
	return edits
}
