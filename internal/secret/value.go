package secret

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

const (
	minPassword = 3  // shorter values are signs and flags
	minMixed    = 6  // shorter ones are mostly names such as "db1"
	minToken    = 8  // shorter words are mostly a parser's
	minKey      = 16 // 64 bits in hex
)

// holds tells whether a value, standing where the name's value would, is a secret.
func (n name) holds(value string) bool {
	if n.suspicion == never || len(value) < minPassword || placeholder(value) || location(value) {
		return false
	}
	if has(value, isSpace) {
		return n.suspicion == always && passphrase(value)
	}
	if random(value) {
		return true
	}
	if n.suspicion == ifRandom || n.repeatsName(value) || label(value) {
		return false
	}
	switch {
	case n.suspicion == always, mixed(value):
		return true
	case n.suspicion == ifLong: // but not "keyword.control" or "StringLiteral"
		return len(value) >= minToken && all(value, isWord) && (!isUpper(value[0]) || len(value) >= minKey || n.any&qualifier != 0)
	}
	return false
}

// atMost is the name in a place that says less.
func (n name) atMost(s suspicion) name {
	n.suspicion = min(n.suspicion, s)
	return n
}

// repeatsName tells whether a value only repeats words of the name: ACCESS_TOKEN = "access_token".
func (n name) repeatsName(value string) bool {
	if !has(value, isLetter) || !all(value, func(c byte) bool { return isLetter(c) || oneOf(c, "_-.:") }) {
		return false
	}
	lower := strings.ToLower(n.text)
	if n.suspicion == always && (value == "password" || value == "pass" || value == "secret") {
		// These are also the commonest passwords. Only constants, PASSWORD or KEY_PASSWORD, name a field so.
		return isUpper(byteAt(n.text, 0)) && (lower == value || n.first&(keyWord|attribute) != 0 && n.first&userWord == 0)
	}
	if n.suspicion == always && readName(value).suspicion == never { // ADMIN_PASSWORD = "admin"
		return false
	}
	for word, rest := nextWord(value); word != ""; word, rest = nextWord(rest) {
		if !strings.Contains(lower, strings.ToLower(word)) {
			return false
		}
	}
	return true
}

// patterns holds the few forms that are clearer as regular expressions.
var patterns = sync.OnceValue(func() (p struct{ term, typeOrSwitch, notation, reference, location *regexp.Regexp }) {
	p.term = regexp.MustCompile(`(?i)sha-?\d+|md5|utf-?\d+|base\d\d|oauth\d|u?int\d+|bytes\d+|[uif](8|16|32|64)$|x\.?509|[her]s(256|384|512)|aes-?\d+|` +
		`(ed|x)25519|pbkdf2|pkcs\d+|argon2|sqlite3|auth0|i18n|k8s|2fa|(^|[^a-z0-9])(v\d+|s3|ec2)([^a-z0-9]|$)`)
	p.typeOrSwitch = regexp.MustCompile(`(?i)^(str|string|bytes|bool|boolean|number|int|integer|float|object|any|unknown|never|symbol|text|varchar|` +
		`null|nil|none|undefined|true|false|yes|off|required|optional|nullable|sometimes|hashed|hidden|read|write|inherit|include|omit|same-origin|` +
		`enabled|disabled|auto|bearer|basic|redacted|filtered|utf-?8|x{3,})([?!;]?$|[|,:(])`)
	// A version, a package at one, a character class, a route, a limit, a class, a content hash.
	p.notation = regexp.MustCompile(`(^[\^~>=<v]*|@)\d+\.\d+\.\d+([-+][\w.]+)?$|\[.*(a-z|0-9).*\]|^[a-z\d.-]+(/[a-z\d.:_-]+){2,}$|^[a-z-]+/[a-z-]+$|^[a-z_/]+#[a-z_]+$|^[a-z]+:\d+,\d+$|^([a-z_]+\.){3,}[A-Z]\w+$|^sha(256|384|512)[-:]`)
	p.reference = regexp.MustCompile(`\$\{|\{\{|#\{|\{%|<%|<\?|\\\(\w|^\$\(|\{\$|\{[\w.]*\}|^\$[A-Za-z_]+$|^\$[A-Z_][A-Z_\d]*$|^\$\w+(->|[:/.\[])|[-_:/ ]\$[a-zA-Z_]+$|` +
		`^%[\w.]+%$|^%(\(|env)|(^|\W)%[sdvq](\W|$)|^@[\w.]+@$|^__\w+__$|^<.*>$|^\{.*\}$|^\[.*\]$|^ENC[(\[]|\[redacted\]|^\W+$|\*{4}|^\*\*\*|\.\.\.$|^(?i:your[-_ ])`)
	p.location = regexp.MustCompile(`^([a-z][\w+.-]*://|arn:|urn:|classpath:|file:|~?\.{0,2}/[a-z_.-]+(/|$)|[A-Z]:\\)|` +
		`^[\w./-]+\.(pem|key|crt|json|ya?ml|txt|html?|php|[jt]sx?|py|go|rb|xml|env|jks|p12|com|org|net|io|local)(:\d+)?$|^[\w.+-]+@([\w.-]+\.[a-z]{2,}|localhost)$`)
	return p
})

// placeholder tells whether a value only stands for a secret that is kept elsewhere.
func placeholder(value string) bool {
	value = strings.TrimPrefix(value, "{noop}") // Spring's mark of a plain password
	if all(value, isAlnum) || !has(value, isASCII) {
		return value == ""
	}
	// Generated passwords hold braces and dollar signs too, but a reference is made of words.
	return patterns().reference.MatchString(value) && (!generated(value) || strings.Contains(value, "${") || strings.Contains(value, "{{"))
}

// generated tells a long jumble of letters, digits and many signs.
func generated(value string) bool {
	signs := 0
	for _, sign := range "!@#^&*+=()%" {
		if strings.ContainsRune(value, sign) {
			signs++
		}
	}
	const manySigns = 5
	return signs >= manySigns && has(value, isDigit) && !has(value, isSpace) && !has(value, isQuote)
}

// location tells a URL, a path, a host, an e-mail address, or another notation that no one takes as a password.
func location(value string) bool {
	return strings.ContainsAny(value, "/:.@-#") && (patterns().location.MatchString(value) || patterns().notation.MatchString(value))
}

// label tells a type, a switch, the name of a variable or a header, or a word of a user interface.
func label(value string) bool {
	first, _ := utf8.DecodeRuneInString(value)
	switch {
	case patterns().typeOrSwitch.MatchString(value):
		return true
	case has(value, isDigit) && mixed(value):
		return false
	case !all(value, isASCII):
		return !unicode.IsLower(first)
	case all(value, isIdent) && !has(value, isLower) && strings.Contains(value, "_"), prefixAt(value, 0, "x-") > 0:
		return true
	}
	last := strings.TrimSuffix(value[strings.LastIndexByte(value, '-')+1:], ":")
	return isUpper(value[0]) && all(last, isLetter) && vocabulary()[strings.ToLower(last)]&(passwordWord|tokenWord) != 0
}

// passphrase tells "correct horse battery" from "Enter your password".
func passphrase(value string) bool {
	words := strings.Fields(value)
	if len(words) < 2 || value[0] == ' ' || oneOf(value[len(value)-1], " .:") || !all(value, isASCII) {
		return false
	}
	if has(value, isDigit) && (mixed(words[0]) || mixed(words[len(words)-1])) {
		return len(words) <= 4 && !strings.ContainsAny(value, "=(<")
	}
	return isLower(value[0]) && !strings.ContainsAny(value, "=(<,") && !slices.ContainsFunc(words, func(word string) bool {
		return slices.Contains([]string{"password", "must", "should", "not", "be", "the", "to", "of", "for", "required", "invalid"}, word)
	})
}

// mixed tells a value with letters and digits or signs, as people choose passwords, from a term such as "sha256".
func mixed(value string) bool {
	if len(value) < minMixed || !has(value, isLetter) || has(value, isSpace) {
		return false
	}
	if strings.ContainsAny(value[1:], "!@#$%^&*") && !strings.ContainsAny(value, `\[`) {
		return true
	}
	if host, port, ok := strings.Cut(value, ":"); ok && all(host, isDotted) && all(port, isDigit) {
		return false
	}
	return has(value, isDigit) && has(patterns().term.ReplaceAllString(value, ""), isDigit)
}

// random tells a generated key from a long name: some part of it changes between letters and digits,
// or between the cases, more often than words do.
func random(value string) bool {
	const (
		minPart     = 12 // of a key that has separators
		minSwitches = 3  // "Base64Encoder" has two
		minMeanWord = 3  // letters, in a camel-case name
		maxWord     = 20
	)
	if len(value) < minKey {
		return false
	}
	if all(value, func(c byte) bool { return isDigit(c) || oneOf(c, "abcdefABCDEF-") }) && has(value, isDigit) && has(value, isLetter) {
		return true
	}
	for i := 0; i < len(value); i++ {
		part := value[i:skip(value, i, isAlnum)]
		if i += len(part); len(part) < minPart {
			continue
		}
		switches, words, longest := 0, 0, 0
		for j := 1; j < len(part); j++ {
			if isDigit(part[j]) != isDigit(part[j-1]) {
				switches++
			}
		}
		for word, rest := nextWord(part); word != ""; word, rest = nextWord(rest) {
			words, longest = words+1, max(longest, len(word))
		}
		if switches >= minSwitches || len(part) >= minKey && (words*minMeanWord > len(part) || longest > maxWord && switches > 0) {
			return true
		}
	}
	return false
}
