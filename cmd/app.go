package cmd

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"omm/internal/archmap/store"
	"omm/internal/plain"
)

// app is what every command shares: where it runs and where it talks.
// Data goes to out; progress and notices go to err.
type app struct {
	dir      string
	in       io.Reader
	out, err io.Writer
}

// root is the folder that holds .omm/, or would hold it.
func (a *app) root() (string, error) {
	return store.FindRoot(a.dir)
}

// project is root, for a command that reads all the code below it.
func (a *app) project() (string, error) {
	root, err := a.root()
	if err != nil {
		return "", err
	}
	return root, store.CheckProject(root, false)
}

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

func isTerminal(stream any) bool {
	f, ok := stream.(descriptor)
	return ok && term.IsTerminal(int(f.Fd()))
}

type descriptor interface{ Fd() uintptr }

// takesEscapes reports whether w is a terminal that obeys escape codes.
func takesEscapes(w io.Writer) bool {
	return os.Getenv("TERM") != "dumb" && isTerminal(w) && enableEscapes(w.(descriptor).Fd())
}

// style is an ANSI graphic rendition.
type style string

const (
	bold   style = "1"
	dim    style = "2"
	red    style = "31"
	green  style = "32"
	yellow style = "33"
	cyan   style = "36"
)

// paint styles text for w, unless w is a pipe or the user turned colour off.
func paint(w io.Writer, s style, text string) string {
	if os.Getenv("NO_COLOR") != "" || !takesEscapes(w) {
		return text
	}
	return fmt.Sprintf("\x1b[%sm%s\x1b[0m", s, text)
}

// notef prints a line that is no data.
func (a *app) notef(format string, args ...any) {
	fmt.Fprintln(a.err, plain.Text(fmt.Sprintf(format, args...)))
}

func jsonFlag(c *cobra.Command, asJSON *bool) {
	c.Flags().BoolVar(asJSON, "json", false, "print JSON")
}
