package secret

import "strings"

// bare judges an unquoted value, as in YAML, INI, a shell, a query or a connection string, and tells whether it is
// settled. The operator is at op. In code the same form holds a variable or a type, so the surroundings decide.
func (f *finder) bare(at span, op int, n name, inString bool) bool {
	text := f.text
	from := skip(text, op+1, isBlank)
	if after := skip(text, from, isVisible); text[op] == ':' && prefixAt(text, from, "&", "!!") > 0 && !endsLine(text, after) && f.isSetting(at, op, span{from, after}) {
		from = skip(text, after, isBlank) // past an anchor or a tag
	}
	if _, end := f.literal(from); end > 0 {
		if inner := skip(text, from, isQuote); prefixAt(text, inner, "${") > 0 {
			f.shellDefault(span{inner + 2, skip(text, inner+2, isDotted)}, n)
		}
		return false
	}
	if prefixAt(text, from, "${") > 0 {
		return f.shellDefault(span{from + 2, skip(text, from+2, isDotted)}, n)
	}
	tight := text[op] == '=' && op == at.to && from == op+1
	before := byteAt(text, at.from-1)
	// ODBC quotes a value with braces. A template has a variable there.
	if end := skip(text, from, func(c byte) bool { return c != '}' && c != '\n' }); tight && before == ';' && byteAt(text, from) == '{' && byteAt(text, end) == '}' {
		inner := text[from+1 : end]
		return !looksLikeCode(inner) && (!all(inner, isDotted) || mixed(inner) && !variable(inner)) && f.judge(span{from + 1, end}, n)
	}
	stops := ""
	switch {
	case tight && oneOf(before, "?&"):
		stops = "&#)<\\"
	case tight && before == ',' && inString:
		stops = ",;"
	case tight && (before == ';' || inString):
		stops = ";<\\"
	}
	in := func(c byte) bool { return isPlain(c) && !oneOf(c, stops) && (!inString || c != '\\') }
	s := span{from, skip(text, from, in)}
	if s.to == from {
		return false
	}
	if s.to == len(text) && !inString { // a key may be longer than the lookahead
		s.to = skip(f.whole, s.to, isToken)
	}
	value := f.whole[s.from:s.to]
	if n.last&authWord != 0 && f.userAndPassword(s) {
		return true
	}
	setting := !inString && f.isSetting(at, op, s)
	if setting && oneOf(value[0], "|>") && len(value) <= len("|2-") {
		f.block(at, s.to, n)
		return true
	}
	if oneOf(value[0], "*&!-$") && all(value[1:], isDotted) && (!has(value, isDigit) || value[0] != '$') || value[0] == '=' {
		return false // an alias, a tag, a flag or a variable
	}
	allCaps := !has(text[at.from:at.to], isLower)
	certain := stops != "" || setting || tight && (allCaps || text[at.from] == '-' || before == '=' || followsPair(text, at.from))
	code := looksLikeCode(value) && (!mixed(value) || stops == "" && (!setting || strings.ContainsAny(value, "([")))
	if certain && (!code || generated(value) || tight && allCaps && mixed(value) && isAlnum(value[len(value)-1]) && !strings.Contains(value, ".") || setting && !balanced(value) && mixed(value)) {
		if setting && text[op] == ':' && !endsLine(text, s.to) {
			line, _, _ := strings.Cut(text[from:lineEnd(text, from)], " #")
			if s.to = from + len(strings.TrimSpace(line)); !allCaps && !mixed(value) && strings.Count(line, " ") < 3 {
				return false // a label, more likely than a passphrase
			}
		}
		return f.judge(s, n)
	}
	value = strings.TrimRight(value, ",;)}].")
	s.to = s.from + len(value)
	if looksLikeCode(value) || variable(value) {
		return false
	}
	if n.suspicion < ifLong {
		return f.judge(s, n.atMost(ifRandom))
	}
	return f.judge(s, n.atMost(ifMixed))
}

// followsPair tells whether the word before i is another key=value, as in a DSN, and no argument of a call.
func followsPair(text string, i int) bool {
	word := text[skipBack(text, max(0, i-1), isVisible):max(0, i-1)]
	key, value, _ := strings.Cut(word, "=")
	return byteAt(text, i-1) == ' ' && key != "" && value != "" && all(key, isIdent) && all(value, isDotted)
}

// looksLikeCode tells a call, a member or the end of an argument from a value.
func looksLikeCode(value string) bool {
	if value == "" || strings.ContainsAny(value, "([<{") || strings.Contains(value, "->") || strings.Contains(value, "::") ||
		oneOf(value[len(value)-1], ",;):") || oneOf(value[0], "@:/\\") {
		return true
	}
	return strings.Contains(value, ".") && !isDigit(value[0]) && !random(value) &&
		all(value, func(c byte) bool { return isIdent(c) || oneOf(c, ".?!&*$") })
}

// variable tells a name such as new_password1 or token2 from a value such as hunter2.
func variable(value string) bool {
	stem := strings.TrimRight(value, "0123456789")
	if !all(value, isIdent) || random(value) {
		return false
	}
	return strings.Contains(value, "_") && (!has(value, isUpper) || !has(value, isLower)) ||
		!has(stem, isDigit) && !isUpper(byteAt(value, 0)) && readName(stem).any != 0
}

func balanced(value string) bool {
	count := func(c string) int { return strings.Count(value, c) }
	return count("(") == count(")") && count("[") == count("]") && count("(")+count("[") > 0 || oneOf(value[len(value)-1], "([{,")
}

// endsLine tells whether only blanks or a comment follow i.
func endsLine(text string, i int) bool {
	c := byteAt(text, skip(text, i, isBlank))
	return isSpace(c) || c == '#' || c == ';' && isBlank(byteAt(text, i))
}

// isSetting tells whether "name: value" or "name = value" is a line of a configuration file.
func (f *finder) isSetting(at span, op int, s span) bool {
	text, value := f.text, f.whole[s.from:s.to]
	line := lineStart(text, at.from)
	lead := strings.TrimPrefix(text[line:at.from], "\uFEFF")
	if strings.Trim(lead, " \t-#") != "" || isQuote(byteAt(text, s.to)) || oneOf(value[len(value)-1], ",;{(") {
		return false
	}
	under, nested := underKeys(text, line)
	if !under || text[op] == ':' && s.from == op+1 || text[op] != ':' && !endsLine(text, s.to) {
		return false
	}
	// With no key above it, "password: hashedPassword" is more likely a piece of code.
	key := text[at.from:at.to]
	plainlySetting := nested || !has(key, isLower) || strings.ContainsAny(key, ".-") && s.from == op+1 || text[op] == ':' && lead == "" && !has(value, isUpper)
	if !plainlySetting && all(value, isIdent) && !has(value, isDigit) && (value == key || has(value, isUpper) || strings.Contains(value, "_")) && readName(value).suspicion != never {
		return false
	}
	if text[op] == ':' {
		return true
	}
	if s.from == op+1 && op == at.to || !all(value, isIdent) {
		return true
	}
	// A variable has been named before, and not as a value.
	const declarations = 16 * lookahead
	earlier := text[max(0, at.from-declarations):at.from]
	first := strings.Index(earlier, value)
	return first < 0 && (has(value, isLower) || has(value, isDigit)) || first >= 0 && endsWith(earlier[:first], "= ", "=")
}

// underKeys tells whether the less indented lines above a line are all keys or sections, and no statements,
// and whether there are any.
func underKeys(text string, line int) (under, nested bool) {
	indent := indentAt(text, line)
	for least := line - 4*lookahead; indent > 0 && line > max(0, least); {
		end := line - 1
		line = lineStart(text, end)
		above := strings.TrimSpace(strings.TrimPrefix(text[line:end], "\uFEFF"))
		if above == "" || indentAt(text, line) >= indent || above[0] == '#' || strings.HasPrefix(above, "{{") {
			continue
		}
		indent = indentAt(text, line)
		if above[0] == '[' && strings.HasSuffix(above, "]") || strings.HasPrefix(above, "```") {
			return true, above[0] == '['
		}
		key, rest, ok := strings.Cut(strings.TrimLeft(above, "- "), ":")
		switch {
		case key == "" && !ok:
		case !ok, key == "try", key == "else", key == "finally", key == "except", all(key, isDigit), strings.ContainsAny(key, " (="),
			strings.HasSuffix(rest, "{"), strings.HasSuffix(rest, "("):
			return false, false
		}
		nested = true
	}
	return true, nested
}
