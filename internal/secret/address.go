package secret

import "strings"

// address finds the password of a URL or a DSN, where text[from:to] is the word before a colon.
func (f *finder) address(from, to int) {
	text := f.text
	switch {
	case prefixAt(text, to, "://") > 0:
		f.url(to + len("://"))
	case endsWith(text[from:to], "thin", "oci"): // jdbc:oracle:thin:user/password@host
		f.userinfo(to+1, '/')
	case isPlain(byteAt(text, to+1)) && text[from:to] != "jdbc" && !oneOf(text[to+1], ":/") && !oneOf(byteAt(text, from-1), ":/"):
		rest := text[to:skip(text, to, isPlain)]
		at := strings.LastIndexByte(rest, '@')
		if at < 0 || strings.Contains(rest[:at], "://") {
			return
		}
		host, port, _ := strings.Cut(rest[at+1:], ":")
		// Go's MySQL driver, or user:password@host:port; not image:tag@sha256:digest.
		if prefixAt(host, 0, "tcp(", "tcp6(", "unix(", "cloudsql(", "(", "/") > 0 ||
			host != "sha256" && all(host, isDotted) && isDigit(byteAt(port, 0)) && text[from:to] != "mailto" {
			f.hidePassword(span{to + 1, to + at})
		}
	}
}

// url reads what follows "://".
func (f *finder) url(from int) {
	if f.userinfo(from, ':') {
		return
	}
	user := span{from, skip(f.text, from, isDotted)}
	if byteAt(f.text, user.to) == '@' {
		f.judge(user, maybeKey)
	}
	for _, hook := range [...]string{"hooks.slack.com/services/", "discord.com/api/webhooks/", "discordapp.com/api/webhooks/", "api.telegram.org/bot"} {
		if width := prefixAt(f.text, from, hook); width > 0 {
			s := span{from + width, skip(f.text, from+width, func(c byte) bool { return isWord(c) || c == '/' || c == ':' })}
			if path := f.text[s.from:s.to]; len(path) >= minKey && has(path, isDigit) {
				f.hide(s)
			}
		}
	}
}

// userinfo finds "user:password@host" at a place. People leave "/", "#", "?" and "@" in passwords unescaped.
func (f *finder) userinfo(from int, separator byte) bool {
	text := f.text
	end := skip(text, from, func(c byte) bool { return isVisible(c) && c != f.quote && c != '"' && c != '`' })
	mid := skip(text[:end], from, func(c byte) bool { return c != separator && !oneOf(c, "/?[,'") })
	if mid == end || text[mid] != separator || strings.HasSuffix(text[from:mid], "}") != strings.Contains(text[from:mid], "{") && !strings.Contains(text[from:mid], "}") {
		return false
	}
	rest := text[mid+1 : end]
	if other := strings.Index(rest, "://"); other >= 0 {
		rest = rest[:other]
	}
	at := strings.IndexByte(rest, '@')
	if at < 0 {
		return false
	}
	// A later "@" still ends the password, unless a path or a query has begun after the host.
	for {
		next := strings.IndexByte(rest[at+1:], '@')
		if next < 0 || strings.ContainsAny(rest[at+1:at+1+next], "=,'") {
			break
		}
		at += 1 + next
	}
	value := rest[:at]
	if port := skip(value, 0, isDigit); port > 0 && port <= len("65535") && oneOf(byteAt(value, port), "/?,;") && (!has(value, isUpper) && !mixed(value[port:]) || strings.Contains(value, "=") || strings.HasSuffix(value, "/")) {
		return false // host:8080/@me
	}
	if user := (span{from, mid}); random(text[from:mid]) && !placeholder(text[from:mid]) {
		f.hide(user)
	}
	f.hidePassword(span{mid + 1, mid + 1 + at})
	return true
}

// hidePassword hides a value in a place that holds nothing but passwords.
func (f *finder) hidePassword(s span) {
	if value := f.whole[s.from:s.to]; strings.HasPrefix(value, "${") {
		f.shellDefault(span{s.from + 2, skip(f.text, s.from+2, isIdent)}, password)
	} else if !placeholder(value) && !strings.HasPrefix(value, "$(") && value != "%s" {
		f.hide(s)
	}
}

// userAndPassword hides the second half of "user:password", if a value has that form.
func (f *finder) userAndPassword(s span) bool {
	user, rest, ok := strings.Cut(f.whole[s.from:s.to], ":")
	if ok = ok && !oneOf(byteAt(rest, 0), ":/") && !has(rest, isSpace) && all(user, func(c byte) bool { return isDotted(c) || oneOf(c, "@$") }); ok {
		f.judge(span{s.to - len(rest), s.to}, name{meaning: password.meaning})
		f.judge(span{s.from, s.from + len(user)}, maybeKey)
	}
	return ok
}
