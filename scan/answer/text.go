package answer

import (
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/plain"
	"omm/internal/secret"
	"omm/internal/words"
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
	for sentence := range words.Sentences(plain.Shorten(secret.Redact(text), maxText)) {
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

func line(text string, limit int) string {
	return plain.Shorten(secret.Redact(plain.Line(text)), limit)
}

// plainLabel takes the backticks out, which a picture would show as they are.
func plainLabel(text string, limit int) string {
	return plain.Shorten(strings.ReplaceAll(text, "`", ""), limit)
}
