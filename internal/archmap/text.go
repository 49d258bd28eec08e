package archmap

import (
	"errors"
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

var errEncoding = errors.New("not UTF-8 text; save it as UTF-8")

// Decode turns a file's bytes into text as the map holds it: UTF-8 with "\n" line ends and
// no BOM. With an error, what could not be decoded is U+FFFD in the text.
func Decode(data string) (string, error) {
	if !utf8.ValidString(data) {
		data, _, _ = transform.String(unicode.BOMOverride(transform.Nop), data)
		if !utf8.ValidString(data) {
			return Normalize(strings.ToValidUTF8(data, "\uFFFD")), errEncoding
		}
	}
	if strings.Contains(data, "\x00") {
		return Normalize(data), errEncoding
	}
	return Normalize(data), nil
}

// Normalize gives "\n" line ends and no BOM. It is idempotent, so a text reads back as it was written.
func Normalize(text string) string {
	text = strings.TrimLeft(text, "\uFEFF")
	if strings.Contains(text, "\r") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	}
	return text
}
