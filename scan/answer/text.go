package answer

import (
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
	"omm/internal/secret"
	"omm/scan/reconcile"
)

// write sets a field to the agent's text, unless there is none or the field is a person's.
// A sentence that names what the repository lacks is left out, and reported.
func (ap *applier) write(e *archmap.Element, f archmap.Field, text string) {
	if text = strings.TrimSpace(plain.Text(text)); text == "" || e.Author(f) == archmap.Person {
		return
	}
	subject := []string{textSubject(f, e.Name())}
	ap.accept(subject...)
	var kept strings.Builder
	for _, sentence := range sentences(plain.Shorten(secret.Redact(text), maxText)) {
		if missing := evidence.VocabularyOf(ap.ix).Missing(sentence); missing != nil {
			ap.fail(subject, "the %s of %s, %q: the repository has no %s", f, e.Name(), plain.Shorten(strings.TrimSpace(sentence), maxQuote), strings.Join(missing, ", "))
		} else {
			kept.WriteString(sentence)
		}
	}
	if strings.TrimSpace(kept.String()) == "" {
		return
	}
	ap.report.Written = append(ap.report.Written, e.Path)
	before, by := e.Fields[f], e.Author(f)
	if reconcile.Write(e, f, kept.String(), archmap.Agent); by == archmap.Agent && e.Fields[f] != before {
		ap.report.Changes = append(ap.report.Changes, "replaced the "+string(f)+" of "+e.Path)
	}
}

// textSubject stands for an element's text among a finding's Nodes.
func textSubject(f archmap.Field, name string) string { return "(" + string(f) + " of " + name + ")" }

// sentences cuts a text after each full stop and line break outside backticks. Joined, they are the text.
func sentences(text string) (all []string) {
	inCode, start := false, 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == '`':
			inCode = !inCode
		case c == '\n' || !inCode && c == ' ' && i > 0 && text[i-1] == '.' && !strings.HasSuffix(text[:i], "e.g.") && !strings.HasSuffix(text[:i], "i.e."):
			all, start, inCode = append(all, text[start:i+1]), i+1, false
		}
	}
	return append(all, text[start:])
}

func line(text string, limit int) string {
	return plain.Shorten(secret.Redact(plain.Line(text)), limit)
}
