package pages

import (
	"strings"

	"omm/internal/archmap"
	"omm/internal/plain"
	"omm/internal/secret"
	"omm/internal/words"
)

// prose is a field as Markdown that loads and runs nothing, and cannot spill into what follows.
func prose(e *archmap.Element, f archmap.Field) string {
	text := strings.TrimSpace(e.Fields[f])
	if by := e.Author(f); by != archmap.Person {
		return by.Markdown(plain.Unmarkdown(text))
	}
	// A person's blocks of code stay blocks. The parts alternate: prose, code, prose.
	parts := strings.Split("\n"+secret.Redact(text), "\n```")
	for i, part := range parts {
		if i%2 == 0 {
			parts[i] = plain.Markdown(strings.TrimSpace(part))
		} else {
			_, code, _ := strings.Cut(part, "\n")
			parts[i] = fenced("", plain.Text(code))
		}
	}
	return strings.TrimSpace(strings.Join(parts, "\n\n"))
}

// notes gives the fields beside description and diagram, each line after margin.
func notes(e *archmap.Element, margin string) string {
	var b strings.Builder
	for _, f := range archmap.Fields {
		if !f.IsNote() || e.Fields[f] == "" {
			continue
		}
		text := prose(e, f)
		if strings.Contains(text, "\n") {
			text = "\n\n" + text
		}
		text = "**" + words.Capital(string(f)) + ".** " + text
		b.WriteString(margin + strings.ReplaceAll(text, "\n", "\n"+margin) + "\n\n")
	}
	return b.String()
}

// fenced sets code between fences that no line of it can close.
func fenced(language, code string) string {
	fence := "```"
	for strings.Contains(code, fence) {
		fence += "`"
	}
	return fence + language + "\n" + strings.TrimRight(code, "\n") + "\n" + fence
}

func inline(text string) string {
	return plain.Literal(plain.Line(text))
}

// indent makes text a paragraph of a numbered item.
func indent(text string) string {
	if text == "" {
		return ""
	}
	return "\n   " + strings.ReplaceAll(text, "\n", "\n   ") + "\n"
}
