package secret

import (
	"bytes"
	"encoding/base64"
	"strings"
)

// afterKeyword applies the rules that start at a fixed word.
func (f *finder) afterKeyword(from, to int) {
	text := f.text
	switch word := text[from:to]; {
	case strings.HasSuffix(word, "--BEGIN"):
		f.keyBlock(to)
	case byteAt(text, to) == '=' && oneOf(byteAt(text, from-1), "?&") && endsWith(word, "sig", "signature"): // a signed URL
		f.judge(span{to + 1, skip(text, to+1, func(c byte) bool { return isToken(c) || c == '%' })}, maybeKey)
	case word == "kind":
		value := skip(text, to, func(c byte) bool { return isQuote(c) || oneOf(c, ": ") })
		if text[value:skip(text, value, isWord)] == "Secret" {
			f.manifest(from)
		}
	case strings.EqualFold(word, "insert"):
		f.insert(to)
		f.text = text
	case strings.EqualFold(word, "identified"):
		f.identifiedBy(from, to)
	case byteAt(text, to) == ' ' && prefixAt(word, 0, "bearer", "basic", "token") == len(word):
		f.authorization(from, to)
	}
}

// authorization finds the credentials after the name of an HTTP scheme, which is also a word of prose.
func (f *finder) authorization(from, to int) {
	start := to + 1
	if joined := prefixAt(f.text, start, `" + "`, `' + '`, `"+"`); joined > 0 {
		start += joined
	}
	s := span{start, skip(f.whole, start, func(c byte) bool { return isToken(c) || oneOf(c, "!@#") })}
	value := strings.TrimRight(f.whole[s.from:s.to], ".")
	s.to = s.from + len(value)
	lead := strings.TrimRight(f.text[max(0, from-len(`Authorization"] = f"`)):from], ` "':=,]>f`+"`")
	switch header := endsWith(lead, "authorization") && !endsWith(f.text[:from], "authorization "); {
	case header && !IsName(value) && has(value, isLower) && len(value) >= minMixed && !isLetter(byteAt(f.text, s.to+1)):
		f.judge(s, password)
	case header, isQuote(byteAt(f.text, from-1)) && isQuote(byteAt(f.whole, s.to)), f.text[from:to] == "Bearer":
		f.judge(s, maybePassword)
		fallthrough
	case f.text[from:to] != "token":
		if f.text[from:to] == "Basic" && isBasicCredentials(value) {
			f.hide(s)
		}
		f.judge(s, maybeKey)
	}
}

func isBasicCredentials(value string) bool {
	pair, err := base64.StdEncoding.DecodeString(value)
	return err == nil && bytes.Contains(pair, []byte(":")) && all(string(pair), func(c byte) bool { return isASCII(c) && c >= ' ' })
}
