package store

import (
	"fmt"
	"strings"
)

// limitError is something past one of the limits.
type limitError string

func (e limitError) Error() string { return string(e) }

func tooLarge(limit int) error {
	return limitError(fmt.Sprintf("larger than the limit of %d MB; shorten or split it", limit>>20))
}

// rewritten is the file with a new text, saved as the old one was: with its CRLF line ends and its BOM, if any.
func (f file) rewritten(text string) file {
	if lines := strings.Count(f.data, "\n"); lines > 0 && lines == strings.Count(f.data, "\r\n") {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if strings.HasPrefix(f.data, "\uFEFF") {
		text = "\uFEFF" + text
	}
	return file{data: text}
}
