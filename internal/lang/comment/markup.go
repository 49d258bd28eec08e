package comment

import "strings"

// WithoutMarkup turns the inline tags of Javadoc and of XML comments into their text.
func WithoutMarkup(doc string) string {
	if !strings.ContainsAny(doc, "{<") {
		return doc
	}
	for _, tag := range [...][2]string{{"{@link ", "}"}, {"{@linkplain ", "}"}, {"{@code ", "}"}, {`<see cref="`, "/>"},
		{`<paramref name="`, "/>"}, {`<typeparamref name="`, "/>"}, {"<c>", "</c>"}, {"<code>", "</code>"}} {
		for {
			before, rest, ok := strings.Cut(doc, tag[0])
			inside, after, closed := strings.Cut(rest, tag[1])
			if !ok || !closed {
				break
			}
			doc = before + strings.Trim(inside, `"# `) + after
		}
	}
	return doc
}
