package plain

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

// JSON encodes plain data, which cannot fail, on one line.
func JSON(v any) string {
	var b strings.Builder
	_ = JSONEncoder(&b).Encode(v)
	return strings.TrimSpace(b.String())
}

// JSONEncoder escapes all that Text would drop. It leaves < > & as they are, since an escape costs a model several tokens.
func JSONEncoder(w io.Writer) *json.Encoder {
	enc := json.NewEncoder(controlEscaper{w})
	enc.SetEscapeHTML(false)
	return enc
}

// controlEscaper escapes the control characters that the encoder lets through. It needs whole values in each write.
type controlEscaper struct{ io.Writer }

func (w controlEscaper) Write(data []byte) (int, error) {
	var escaped []byte
	rest := data
	for {
		at := bytes.IndexFunc(rest, func(r rune) bool { return r >= 0x7f && IsControl(r) })
		if at < 0 {
			break
		}
		r, size := utf8.DecodeRune(rest[at:])
		escaped, rest = fmt.Appendf(append(escaped, rest[:at]...), `\u%04x`, r), rest[at+size:]
	}
	if escaped != nil {
		rest = append(escaped, rest...)
	}
	_, err := w.Writer.Write(rest)
	return len(data), err
}
