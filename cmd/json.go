package cmd

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"omm/internal/plain"
)

func (a *app) printJSON(v any) error {
	enc := json.NewEncoder(inertJSON{a.out})
	enc.SetEscapeHTML(false)
	if isTerminal(a.out) {
		enc.SetIndent("", "  ")
	}
	return enc.Encode(v)
}

// inertJSON escapes the control characters that the encoder lets through. It needs whole values in each write.
type inertJSON struct{ io.Writer }

func (w inertJSON) Write(data []byte) (int, error) {
	var escaped []byte
	rest := data
	for {
		at := bytes.IndexFunc(rest, func(r rune) bool { return r >= 0x7f && plain.IsControl(r) })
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

func jsonFlag(c *cobra.Command, asJSON *bool) {
	c.Flags().BoolVar(asJSON, "json", false, "print JSON")
}
