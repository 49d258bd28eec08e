package cmd

import (
	"fmt"
	"io"
	"os"

	"golang.org/x/term"
)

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
