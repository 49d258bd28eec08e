package python

import (
	"strconv"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang/tree"
)

// str reads a string, or several side by side. One with fields is a template.
func (r *reader) str(n tree.Node) facts.Ref {
	var parts []facts.Ref
	var pending []string // the text since the last field
	flush := func() {
		parts, pending = append(parts, r.String(strings.Join(pending, ""), n.Line())), pending[:0]
	}
	read := func(literal tree.Node) {
		for part := range literal.Children() {
			switch part.Kind() {
			case "string_content":
				pending = append(pending, content(part, literal.First().Text()))
			case "interpolation":
				if len(pending) > 0 {
					flush()
				}
				parts = append(parts, r.expr(part.First()))
				r.expr(part.Field("format_specifier"))
			}
		}
	}
	if n.Kind() == "string" {
		read(n)
	} else {
		for literal := range n.Children() {
			read(literal)
		}
	}
	if parts == nil {
		return r.String(strings.Join(pending, ""), n.Line())
	}
	if len(pending) > 0 {
		flush()
	}
	return r.Concat(parts...)
}

// content decodes a stretch of a string that has this opening.
func content(n tree.Node, opening string) string {
	text := n.Text()
	if n.Has("escape_interpolation") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "{{", "{"), "}}", "}")
	}
	if !strings.Contains(text, `\`) || strings.ContainsAny(opening, "rR") {
		return text
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, `\`)
		if out.WriteString(before); !found || after == "" {
			return out.String()
		}
		if c, _, rest, err := strconv.UnquoteChar(text[len(before):], after[0]); err == nil {
			out.WriteRune(c)
			text = rest
		} else if text = strings.TrimPrefix(after, "\n"); text == after { // an unknown escape stays as it is
			out.WriteByte('\\')
		}
	}
}

// formatted is format % values, as a template with each value in the place of its "%s" or "%d".
func (r *reader) formatted(format, values facts.Ref) facts.Ref {
	if r.Op(format) != facts.String {
		return format
	}
	items := []facts.Ref{values}
	if r.Op(values) == facts.Tuple {
		items = r.File.Items(r.File.Nodes[values].Args)
	}
	text := r.NameOf(format)
	pieces := strings.Split(strings.ReplaceAll(text, "%d", "%s"), "%s")
	if len(pieces) != len(items)+1 || strings.Count(text, "%") != len(items) {
		return format
	}
	var parts []facts.Ref
	for i, piece := range pieces {
		if piece != "" {
			parts = append(parts, r.String(piece, int(r.File.Nodes[format].Line)))
		}
		if i < len(items) {
			parts = append(parts, items[i])
		}
	}
	return r.Concat(parts...)
}
