package cmd

import (
	"io"
	"strings"

	"github.com/rivo/uniseg"
	"golang.org/x/term"
)

// proseWidth is the most columns for a line of prose on w, or 0 where lines stay whole, as in a pipe.
func proseWidth(w io.Writer) int {
	if !isTerminal(w) {
		return 0
	}
	width, _, _ := term.GetSize(int(w.(descriptor).Fd()))
	const readable = 110 // the eye loses its place in longer lines
	return min(width, readable)
}

// wrap breaks a line between words, and gives each piece the line's indent. A long word, such as a path, stays whole.
func wrap(line string, width int) string {
	if width == 0 || uniseg.StringWidth(line) <= width {
		return line
	}
	text := strings.TrimLeft(line, " ")
	indent := line[:len(line)-len(text)]
	var b strings.Builder
	column := 0
	for word := range strings.FieldsSeq(text) {
		size := uniseg.StringWidth(word)
		switch {
		case b.Len() == 0:
			b.WriteString(indent)
			column = len(indent)
		case column+1+size > width:
			b.WriteString("\n" + indent)
			column = len(indent)
		default:
			b.WriteByte(' ')
			column++
		}
		b.WriteString(word)
		column += size
	}
	return b.String()
}
