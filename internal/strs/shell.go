package strs

import (
	"path/filepath"
	"strings"
)

// ShellQuote writes text as one word of a POSIX shell. On Windows a backslash is part of a path, and needs no quotes.
func ShellQuote(text string) string {
	hasEscape := filepath.Separator == '/' && strings.Contains(text, `\`)
	if text != "" && !hasEscape && !strings.ContainsAny(text, " \t\n'\"`$&|;<>()[]{}*?!#~") {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'"'"'`) + "'"
}
