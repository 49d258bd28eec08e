package archmap

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"omm/diagram"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The largest texts, in bytes.
const (
	MaxDiagram = diagram.MaxBytes
	MaxField   = 10 << 20
)

// Limit is the most bytes that the field may hold.
func (f Field) Limit() int {
	if f.IsDiagram() {
		return MaxDiagram
	}
	return MaxField
}

// limitError is something past one of the limits.
type limitError string

func (e limitError) Error() string { return string(e) }

func tooLarge(limit int) error {
	return limitError(fmt.Sprintf("larger than the limit of %d MB; shorten or split it", limit>>20))
}

var errEncoding = errors.New("not UTF-8 text; save it as UTF-8")

// Decode turns a file's bytes into text as the map holds it: UTF-8 with "\n" line ends and
// no BOM. With an error, what could not be decoded is U+FFFD in the text.
func Decode(data string) (string, error) {
	if !utf8.ValidString(data) {
		data, _, _ = transform.String(unicode.BOMOverride(transform.Nop), data)
		if !utf8.ValidString(data) {
			return normalize(strings.ToValidUTF8(data, "\uFFFD")), errEncoding
		}
	}
	if strings.Contains(data, "\x00") {
		return normalize(data), errEncoding
	}
	return normalize(data), nil
}

// normalize is idempotent, so a text reads back as it was written.
func normalize(text string) string {
	text = strings.TrimLeft(text, "\uFEFF")
	if strings.Contains(text, "\r") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	}
	return text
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
