package archmap

import "omm/internal/secret"

// Shown is a field as pages, exports and answers to an agent give it: a person may have written a secret there.
// A diagram is left whole, as a mark in it could break its syntax.
func (e *Element) Shown(f Field) string {
	if f.IsDiagram() {
		return e.Fields[f]
	}
	return secret.Redact(e.Fields[f])
}
