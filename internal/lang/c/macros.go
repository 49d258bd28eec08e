package c

import (
	"bytes"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/comment"
	"omm/internal/lang/tree"
	"omm/internal/strs"
)

// macro is a #define, or with no name the use of one outside any function. Their code is blanked
// in the file, and parsed apart: as it need not be valid C, it could derail the rest.
type macro struct {
	name, signature string
	params          []string // nil unless it is called like a function
	offset          int      // of the directive
	line, endLine   int
	alias           string // the one name that it stands for
	isFields        bool   // its body declares fields, for structs to share
	code            string // its body, if that is worth parsing
	codeOffset      int
	at              int // where the code's block starts in the text of all macros
}

// define notes the #define at an offset. Its name starts at from.
func (s *source) define(offset, from, end int) {
	body := strs.WordEnd(s.src, from)
	m := macro{name: s.src[from:body], offset: offset, line: s.lineAt(offset)}
	if length := bytes.IndexByte(s.text[body:end], ')'); length > 0 && s.text[body] == '(' {
		m.params = append([]string{}, strings.FieldsFunc(string(s.text[body+1:body+length]), func(c rune) bool { return c == ',' || c <= ' ' })...)
		body += length + 1
	}
	t := newTokens(s.src)
	s.scan(&t, body, end, false)
	if m.name == "" || m.params == nil && strings.TrimSpace(s.src[body:end]) == "" { // an include guard or a switch
		return
	}
	m.signature, m.endLine = "#define "+string(s.text[from:body]), m.line+strings.Count(s.src[offset:end], "\n")
	wanted := m.params != nil || t.kind(1) == quote
	for i := range t.list {
		wanted = wanted || t.kind(i) == word && t.kind(i+1) == '('
	}
	at := inCode
	if m.isFields = m.params == nil && t.declaresFields(); m.isFields {
		at = inClass
	}
	if t.finish(); m.params == nil && len(t.list) == 2 && t.kind(1) == word {
		m.alias = t.spell(1)
	} else if (wanted || m.isFields) && t.stray == 0 && len(t.list) > 1 && s.respell(&t, at) {
		s.paste(&t)
		m.code, m.codeOffset = string(s.text[body:end]), body
	}
	s.macros = append(s.macros, m)
}

// declaresFields reports whether a macro's body is declarations with no values and no calls.
func (t *tokens) declaresFields() bool {
	ends := false
	for i := range t.list {
		if t.kind(i) == '=' || t.kind(i) == '(' && t.kind(i+1) != '*' && t.kind(i-1) != ')' {
			return false
		}
		ends = ends || t.kind(i) == ';'
	}
	return ends && t.kind(1) == word && t.isOneOf(2, "w*")
}

// embedded is a macro that stands alone among the fields of a struct.
type embedded struct {
	name   string
	offset int
}

// embeddedIn gives those between two offsets as the bases of a struct, which has their fields.
func (p *parser) embeddedIn(from, to int) (bases []facts.Ref) {
	at, _ := slices.BinarySearchFunc(p.embedded, from, func(e embedded, offset int) int { return e.offset - offset })
	for ; at < len(p.embedded) && p.embedded[at].offset < to && len(bases) < maxEmbedded; at++ {
		bases = append(bases, p.TypeName(tag+p.embedded[at].name, p.Current().Line))
	}
	return bases
}

// maxEmbedded keeps nested structs from costing the square of their number. Real ones have two or three.
const maxEmbedded = 8

// pasted fills the joint in a##b. Such a name is not known before the macro is used.
const pasted = '$'

// paste respells the operators # and ## of a macro's body.
func (s *source) paste(t *tokens) {
	for i := range t.list {
		if t.kind(i) != '#' || t.kind(i-1) == '#' {
			continue
		}
		if t.kind(i+1) != '#' || t.kind(i-1) != word || !t.isOneOf(i+2, "wn") {
			s.text[t.start(i)] = ' '
			if t.kind(i+1) == '#' {
				s.text[t.start(i+1)] = ' '
			}
			continue
		}
		for at := t.end(i - 1); at < t.start(i+2) && s.text[at] != '\n'; at++ {
			s.text[at] = pasted
		}
	}
}

// invocation notes the use of a macro outside any function. Its arguments often name what it registers.
func (s *source) invocation(from, to int) {
	s.macros = append(s.macros, macro{offset: from, line: s.lineAt(from), code: string(s.text[from:to]), codeOffset: from})
}

// macroText puts the code of each macro in a block of its own, on the line where it is in the file.
func macroText(macros []macro, src string) string {
	var text strings.Builder
	done := 0
	for i := range macros {
		if m := &macros[i]; m.code != "" && m.codeOffset >= done {
			text.WriteString(strings.Repeat("\n", strings.Count(src[done:m.codeOffset], "\n")))
			m.at, done = text.Len(), m.codeOffset+len(m.code)
			text.WriteString("{" + m.code + ";}")
		} else {
			m.code = ""
		}
	}
	return text.String()
}

// declareMacros reports those that start before an offset.
func (p *parser) declareMacros(before int) {
	for ; len(p.macros) > 0 && p.macros[0].offset < before; p.macros = p.macros[1:] {
		m := &p.macros[0]
		if m.name == "" {
			p.macroCode(m)
			continue
		}
		kind := facts.Const
		if m.params != nil {
			kind = facts.Function
		}
		s := p.Open(kind, m.name, m.line, m.endLine)
		s.Signature, s.Doc, s.Exported = m.signature, comment.C.DocAbove(p.Src, m.offset), p.header
		if !p.header {
			s.Modifiers |= facts.Minor
		}
		for _, name := range m.params {
			if name, rest := strings.CutSuffix(name, "..."); rest {
				p.Flag(p.Param(name, m.line, 0, 0), facts.Variadic)
			} else {
				p.Param(name, m.line, 0, 0)
			}
		}
		if m.isFields { // the same name, as the struct that others take them from
			p.Close()
			s = p.Open(facts.Class, m.name, m.line, m.endLine)
			s.Modifiers, s.Bases = facts.Minor, p.List(p.embeddedIn(m.codeOffset, m.codeOffset+len(m.code))...)
			p.macroCode(m)
		} else if m.alias == "" {
			s.Value = p.macroCode(m)
		} else if m.alias != m.name {
			s.Value = p.Free(m.alias, m.line)
		}
		p.Close()
	}
}

// macroCode reports a macro's code, and returns its value if it is an expression.
func (p *parser) macroCode(m *macro) facts.Ref {
	block, ok := p.macroBlocks[m.at]
	if !ok || m.code == "" {
		return 0
	}
	p.inMacro, p.shift = true, m.codeOffset-m.at-len("{")
	defer func() { p.inMacro, p.shift = false, 0 }()
	if first := block.First(); first.Kind() == "expression_statement" && !first.Next().Exists() {
		return p.expr(first.First())
	}
	p.statement(block)
	return 0
}

func blocksByOffset(root tree.Node) map[int]tree.Node {
	blocks := map[int]tree.Node{}
	for n := range root.Descendants() {
		if n.Kind() == "compound_statement" {
			blocks[n.Start()] = n
		}
	}
	return blocks
}

func isMacro(s *facts.Symbol) bool { return strings.HasPrefix(s.Signature, "#define ") }
