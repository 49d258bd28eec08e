package evidence

import (
	"path"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/secret"
)

// LostName is the name of a citation whose quote was no longer in its file, so that nothing could be named.
const LostName = "?"

// FindCitation gives the first line of the cited file that bears a citation out.
func FindCitation(ix *index.Index, c archmap.Citation) (line int, ok bool) {
	if c.Quote != "" {
		q, ok := FindQuote(ix, c.File, c.Quote)
		return q.Line, ok
	}
	if line := parsedUse(ix.File(c.File), c); line > 0 {
		return line, true
	}
	f := readCited(ix, c.File)
	if f == nil || c.Name == LostName {
		return 0, false
	}
	if c.Name == "" {
		return 1, true
	}
	for _, at := range f.find(c.Name) {
		if scope := f.scope(at); c.In == "" || scope == c.In || strings.HasPrefix(scope, c.In+".") {
			return f.line(at), true
		}
	}
	return 0, false
}

// parsedUse is the line of a call that the parser has seen, and that a citation names within a function, or 0. It spares reading the file.
func parsedUse(f *facts.File, c archmap.Citation) (line int) {
	name := strings.TrimSuffix(c.Name, callMark)
	if f == nil || name == "" || c.In == "" {
		return 0
	}
	for call := range f.Calls() {
		if in := call.In().Named(); call.CalledName() == name && in != nil && in.FullName == c.In && (line == 0 || call.Line() < line) {
			line = call.Line()
		}
	}
	return line
}

// Cite fills in the name that a passage of c's file rests on. Known are names that the map
// holds already, such as that of the arrow's far end. No value can become the name: it is a
// call, a known name, a file of the repository, a key or a declared symbol, and else none.
func Cite(ix *index.Index, c archmap.Citation, p Passage, known ...string) archmap.Citation {
	c.Name, c.In, c.Quote = "", "", ""
	f := readCited(ix, c.File)
	if f == nil || p.Line < 1 || p.Line > len(f.starts) {
		return c
	}
	from, to := f.starts[p.Line-1], f.lineEnd(min(max(p.Line, p.Last), len(f.starts)))
	names := slices.Concat(f.calls(from, to, p.Text), known, []string{c.To}, filesNamed(ix, f.text[from:to]), []string{f.key(p.Line)})
	for _, name := range names {
		found := f.find(name)
		i := slices.IndexFunc(found, func(at int) bool { return from <= at && at < to })
		if i < 0 {
			continue
		}
		// A name that stands in one place only needs no scope, and so outlives a refactoring.
		if scope := f.scope(found[i]); slices.ContainsFunc(found, func(at int) bool { return f.scope(at) != scope }) {
			c.In = scope
		}
		c.Name = name
		return c
	}
	scope := f.scope(from)
	c.Name = scope[strings.LastIndexByte(scope, '.')+1:]
	if len(f.find(c.Name)) == 0 {
		c.Name = ""
	}
	return c
}

// filesNamed lists the names of the repository's files that text mentions.
func filesNamed(ix *index.Index, text string) (names []string) {
	for _, f := range ix.Files {
		if name := path.Base(f.Path); strings.Contains(name, ".") && strings.Contains(text, name) {
			names = append(names, name)
		}
	}
	return names
}

// Unquote gives a citation that holds a quote a name in its place, and reports whether the quote held a secret.
func Unquote(ix *index.Index, c archmap.Citation) (named archmap.Citation, leaked bool) {
	leaked = secret.Redact(c.Quote) != c.Quote
	p, ok := FindQuote(ix, c.File, c.Quote)
	if !ok {
		c.Name, c.In, c.Quote = LostName, "", ""
		return c, leaked
	}
	return Cite(ix, c, p), leaked || p.hidden
}
