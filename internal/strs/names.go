package strs

import "strings"

// IsCapitalized tells whether a name starts as a type's does. Letters that have no case may.
func IsCapitalized(name string) bool {
	return name != "" && (name[0] >= 'A' && name[0] <= 'Z' || name[0] >= 0x80)
}

// IsCompound tells whether a name has several words, as few of a standard library's do.
func IsCompound(name string) bool {
	return name != "" && strings.ContainsFunc(name[1:], func(r rune) bool { return r >= 'A' && r <= 'Z' })
}

// Dotted joins a scope and a name in it.
func Dotted(scope, name string) string {
	if scope == "" || name == "" {
		return scope + name
	}
	return scope + "." + name
}

// LastPart is what follows the last dot of a name.
func LastPart(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

// FirstPart is what precedes the first dot of a name.
func FirstPart(name string) string {
	first, _, _ := strings.Cut(name, ".")
	return first
}

// OuterScope is a dotted name without its last part.
func OuterScope(name string) string { return name[:max(0, strings.LastIndexByte(name, '.'))] }
