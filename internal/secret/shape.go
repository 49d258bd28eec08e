package secret

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
	gitleaks "github.com/zricethezav/gitleaks/v8/config"
)

// rule is one of gitleaks's rules for a provider's keys.
type rule struct {
	ID, Regex, Path string
	Keywords        []string
	pattern         func() *regexp.Regexp
}

// rules is read when the first random word is met, and a rule is compiled when one of its keywords is.
var rules = sync.OnceValue(func() []rule {
	var config struct{ Rules []rule }
	if err := toml.Unmarshal([]byte(gitleaks.DefaultConfig), &config); err != nil {
		panic(err) // the text is part of the program
	}
	// These judge by place, which this package does with fewer errors. Sourcegraph's takes any commit id.
	byPlace := []string{"generic-api-key", "curl-auth-header", "curl-auth-user", "private-key", "sourcegraph-access-token", "slack-webhook-url"}
	list := slices.DeleteFunc(config.Rules, func(r rule) bool { return r.Path != "" || slices.Contains(byPlace, r.ID) })
	for i := range list {
		list[i].pattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(list[i].Regex) })
	}
	return list
})

// prefixes begin keys whatever their length: the families that gitleaks lacks, or knows in only some of their forms.
var prefixes = [...]string{
	"sk-", "sk_", "whsec_", "github_pat_", "ghp_", "gho_", "ghs_", "glpat-", "xoxb-", "xoxp-", "npm_", "hf_", "gsk_", "xai-", "r8_", "AIza", "AKIA", "ASIA", "GOCSPX-",
	"ya29.", "SG.", "hvs.", "eyJ", "dckr_pat_", "sbp_", "sb_secret_", "tskey-", "ATATT", "key-", "pypi-",
}

// shapes finds a key by its form, around the word text[from:to].
func (f *finder) shapes(from, to int) {
	text := f.whole
	from = skip(text[:to], from, func(c byte) bool { return c == '-' }) // ${KEY:-default}
	word := text[from:to]
	if f.passwordHash(from) || !mayBeKey(word) {
		return
	}
	if slices.ContainsFunc(prefixes[:], func(p string) bool { return strings.HasPrefix(word, p) }) && random(word) && byteAt(text, from-1) != '+' &&
		(word[0] != 'e' || strings.Contains(word, ".")) { // other JSON in base64 is no JWT
		f.hide(span{from, to})
	}
	if to <= f.shapesTo {
		return
	}
	const (
		lead   = 48   // some rules want the provider's name before the key
		maxKey = 4096 // a longer run is data, in which some rule would match by chance
	)
	start := max(from-lead, lineStart(text, from))
	f.shapesTo = skip(text, to, isToken)
	if f.shapesTo-from > maxKey {
		return
	}
	window := text[start:f.shapesTo]
	window = strings.TrimRight(window, ".")
	lower := strings.ToLower(window)
	for i := range rules() {
		r := &rules()[i]
		if !slices.ContainsFunc(r.Keywords, func(k string) bool { return strings.Contains(lower, k) }) {
			continue
		}
		for _, m := range r.pattern().FindAllStringSubmatchIndex(window, -1) {
			s := span{start + m[0], start + m[1]}
			if len(m) > 2 && m[3]-m[2] >= minKey { // the first group is the key, unless it is a detail of it
				s = span{start + m[2], start + m[3]}
			}
			// A match in the middle of base64 is chance.
			if before := byteAt(text, s.from-1); s.to > from && mayBeKey(text[s.from:s.to]) && (s.from <= from || !isAlnum(before) && before != '+') {
				f.hide(span{s.from, skip(text, s.to, isWord)})
			}
		}
	}
}

// mayBeKey spares ordinary names the rule set. It lets more through than random does, as a key may lack digits.
func mayBeKey(word string) bool {
	const amazon = len("AKIA") + minKey
	return random(word) || len(word) == amazon && all(word, isAlnum) && !has(word, isLower) ||
		len(word) > amazon && has(word, isDigit) && strings.Count(word, "_")+strings.Count(word, ".") <= 2 && longestRun(word) > amazon && !isUpper(word[0]) && strings.ContainsAny(word, "_-")
}

func longestRun(word string) (longest int) {
	for i := 0; i < len(word); i++ {
		end := skip(word, i, isAlnum)
		longest, i = max(longest, end-i), end
	}
	return longest
}

// passwordHash hides a hash in the format of crypt(3), such as $2b$10$…, whose last part has a word that starts at i.
func (f *finder) passwordHash(i int) bool {
	in := func(c byte) bool { return isBase64(c) || oneOf(c, ".$,") }
	if !in(byteAt(f.whole, i-1)) || strings.IndexByte(f.whole[max(0, i-lookahead):i], '$') < 0 {
		return false
	}
	from := skipBack(f.whole, i, in)
	from += max(0, strings.IndexByte(f.whole[from:i], '$'))
	if prefixAt(f.whole, from, "$2a$", "$2b$", "$2y$", "$argon2", "$apr1$", "$6$", "$5$") == 0 {
		return false
	}
	f.hide(span{from, skip(f.whole, i, func(c byte) bool { return in(c) && c != ',' })})
	return true
}

// keyBlock hides the body of a PEM or PGP private key, given the place after its "BEGIN".
func (f *finder) keyBlock(after int) {
	text := f.whole
	const dashes = "-----"
	const maxLabel = 50 // twice " ENCRYPTED PRIVATE KEY", with the dashes
	label, _, ok := strings.Cut(text[after:min(len(text), after+maxLabel)], dashes)
	if !ok || !strings.Contains(label, "PRIVATE KEY") {
		return
	}
	from := after + len(label) + len(dashes)
	body, _, closed := strings.Cut(text[from:], dashes)
	// Code that only names the markers has no long run of base64 soon after the first.
	const gap, longRun = 200, 32
	end := 0
	for i := 0; i < len(body) && i < end+gap; i++ {
		if next := skip(body, i, isBase64); next-i >= longRun {
			end, i = next, next
		}
	}
	if closed && (end > 0 && len(body) < end+gap || has(body, isAlnum) && !strings.ContainsAny(body, "\"'`(")) {
		end = len(body)
	}
	f.hide(span{from, from + end})
}
