package c

import (
	"strings"

	"omm/internal/strs"
)

// What a macro is, as far as the tokens around it tell.

// wrapsHead reports whether a macro is given the head of a function, as in UNUSED(static int f(void)) { ... }
func (r *respeller) wrapsHead(i, end int) bool {
	if end == i+1 || r.kind(end-2) != ')' || !r.isOneOf(end, "{;") {
		return false
	}
	name := r.partner(end-2) - 1
	for j := i + 2; j <= name; j++ {
		if !r.isOneOf(j, "w*") {
			return false
		}
	}
	return name > i+2
}

// isAttribute reports whether the macro from token i to end stands where only an attribute can.
func (r *respeller) isAttribute(i, end int) bool {
	starts := r.startsStatement() || r.is(r.last, "static", "extern", "inline", "friend", "virtual", "explicit", "constexpr") || r.place <= inClass && r.kind(r.last) == '>' && r.kind(end) == word ||
		r.kind(r.last) == quote && r.is(r.last-1, "extern")
	switch {
	case r.is(r.last, "class", "struct"):
		return r.kind(end) == word && !r.is(end, "final") && (r.isOneOf(end+1, "{:") || r.is(end+1, "final"))
	case r.kind(r.last) == '(' && r.kind(i+1) == '*' && r.kind(i+3) == ')' && r.kind(i+4) == '(': // void (WINAPI *f)(
		return true
	case r.place >= inCode:
		return starts && end == i+1 && r.place == inCode &&
			(r.kind(end) == word && (r.at(end).startsLine || r.kind(end+1) == word) || r.kind(end) == '{' && r.kind(end+2) != ',' && r.kind(r.last) != ':')
	case r.place == inClass && r.kind(end+1) == '(' && r.is(end, r.class) && r.class != "", starts && r.kind(end) == '~': // before a constructor
		return true
	case r.isOneOf(r.last, "<,") && end > i+1 && r.kind(end) == '>' && r.place <= inClass: // template <class T, ENABLE_IF(...)>
		r.s.blank(r.start(i+1), r.end(end-1))
		return false
	case starts:
		return r.kind(end) == word && (r.isOneOf(end+1, "w*&<s") || r.kind(end+1) == '(' && r.kind(r.partner(end+1)+1) == '(') && (end == i+1 || !r.at(end).startsLine)
	case r.kind(r.last) == ')' || r.is(r.last, "const", "override", "noexcept") && r.kind(r.last-1) == ')':
		return r.isOneOf(end, ";{=") || r.kind(end) == word && (isMacroName(r.spell(end)) || r.is(end, "override"))
	case !r.isOneOf(r.last, "w*") || r.is(r.last, "const", "enum", "virtual", "union", "typedef", "volatile", "mutable", "register", "thread_local", "typename", "operator"):
		return false
	case end == i+1: // int WINAPI f(
		return r.kind(end) == word && r.isOneOf(end+1, "([") && !strings.HasPrefix(r.spell(end), "__attr")
	}
	// int count GUARDED_BY(lock);
	return r.kind(r.last) == word && r.isOneOf(end, ";={") && !isKeyword(r.spell(r.last)) && r.isOneOf(r.last-1, "w*&>") &&
		!r.is(r.last-1, "static", "extern", "inline", "struct", "enum", "virtual") && (!r.is(r.last-1, "const") || r.kind(r.last-2) == '*') &&
		!isMacroName(r.spell(r.last-1))
}

// standsAlone reports whether a macro at the start of a declaration is all of it.
func (r *respeller) standsAlone(i, end int) bool {
	switch {
	case r.isOneOf(end, ";,"):
		return end > i+1 && r.place == inNamespace // in a class it may be a constructor
	case end < len(r.list) && !r.at(end).startsLine, r.isOneOf(end, "{:*"):
		return false
	}
	return r.kind(end+1) != '(' || r.kind(end+2) == '*' || r.place == inClass && end == i+1 || isMacroName(r.spell(end)) // else it is the type of that function
}

// isMacroName reports whether a word is spelled as macros and a compiler's own keywords are.
func isMacroName(text string) bool {
	return len(text) > 2 && (strings.HasPrefix(text, "__") && !strs.HasAnyPrefix(text, "__typeof", "__asm") ||
		text[0] < 'a' && !strings.ContainsFunc(text, func(c rune) bool { return c >= 'a' }))
}

// isKeyword knows those that can stand before a bracket or a declared name.
func isKeyword(text string) bool {
	switch text {
	case "if", "for", "while", "switch", "catch", "return", "else", "do", "case", "sizeof", "decltype", "typeof", "__typeof__", "constexpr",
		"new", "throw", "void", "int", "char", "long", "short", "bool", "float", "double", "unsigned":
		return true
	}
	return false
}
