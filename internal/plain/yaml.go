package plain

import (
	"strconv"
	"strings"
)

// YAML writes s as a one-line scalar that every YAML reader takes for a string.
func YAML(s string) string {
	if IsBareYAML(s) && isLetter(s[0]) && !strings.Contains(s, ":") && !IsYAMLKeyword(s) {
		return s
	}
	return strconv.Quote(strings.ToValidUTF8(s, "\uFFFD")) // Go's escapes are among YAML's
}

// IsYAMLKeyword reports whether some YAML reader takes s for a boolean or for null.
func IsYAMLKeyword(s string) bool {
	if len(s) > len("false") {
		return false
	}
	switch strings.ToLower(s) {
	case "null", "true", "false", "yes", "no", "on", "off", "y", "n":
		return true
	}
	return false
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// IsBareYAML reports whether s can stand as a scalar with no quotes, in a block or between braces.
func IsBareYAML(s string) bool {
	if s == "" || strings.IndexByte("-*@&: ", s[0]) >= 0 || s[len(s)-1] == ' ' {
		return false
	}
	for i := range len(s) {
		switch c := s[i]; {
		case isLetter(c), '0' <= c && c <= '9', strings.IndexByte(" -_./*@+()&", c) >= 0:
		case c == ':' && i+1 < len(s) && s[i+1] != ' ':
		default:
			return false
		}
	}
	return true
}
