package strs

import (
	"strconv"
	"strings"
)

// Unescape decodes the escapes of a string. One that it does not know stands for its own character.
func Unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	var decoded strings.Builder
	for text != "" {
		before, after, found := strings.Cut(text, `\`)
		decoded.WriteString(before)
		if c, _, tail, err := strconv.UnquoteChar(text[len(before):], '"'); err == nil {
			decoded.WriteRune(c)
			after = tail
		} else if found {
			after = strings.TrimPrefix(after, "\n")
		}
		text = after
	}
	return decoded.String()
}
