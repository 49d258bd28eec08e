package secret

import (
	"hash/maphash"
	"sync"
)

// IsName tells whether the name of a variable, key, flag or function suggests that it holds a credential:
// DB_PASSWORD_PROD, --api-key and setToken do; tokenURL, max_tokens and cacheKey do not.
func IsName(name string) bool { return readName(name).suspicion >= ifMixed }

// suspicion says what a value must look like to count as a secret in some place.
type suspicion uint8

const (
	never    suspicion = iota
	ifRandom           // a generated key
	ifMixed            // that, or letters mixed with digits or signs
	ifLong             // those, or a long word: "token" is also a word of parsers
	always
)

// nextWord cuts the first run of letters off a name, and stops where camel case begins another word.
// Unlike words.Split it drops digits, so that PASSWORD2 is a password.
func nextWord(name string) (word, rest string) {
	from := skip(name, 0, func(c byte) bool { return !isLetter(c) })
	to := skip(name, from, isUpper)
	if to-from > 1 && to < len(name) && isLower(name[to]) {
		to-- // APIKey
	} else {
		to = skip(name, to, isLower)
	}
	return name[from:to], name[to:]
}

// name is what an identifier says of the values near it.
type name struct {
	text string
	meaning
}

type meaning struct {
	suspicion        suspicion
	first, last, any role
}

// recentNames remembers what was read, as code repeats its names from file to file. It keeps their hashes, and so holds on to no text.
type recentNames [1 << 13]struct {
	hash uint64
	meaning
}

var (
	nameTables = sync.Pool{New: func() any { return new(recentNames) }}
	nameSeed   = maphash.MakeSeed()
)

// minRemembered is the length of text from which a table is worth making.
const minRemembered = 2 << 10

// read is readName. Without a table it remembers nothing.
func (r *recentNames) read(text string) name {
	if r == nil {
		return readName(text)
	}
	hash := maphash.String(nameSeed, text)
	slot := &r[hash%uint64(len(r))]
	if slot.hash != hash {
		slot.hash, slot.meaning = hash, readName(text).meaning
	}
	return name{text, slot.meaning}
}

func readName(text string) name {
	n := name{text: text}
	var before role
	words := 0
	for word, rest := nextWord(text); word != ""; word, rest = nextWord(rest) {
		r := roleOf(word)
		if words == 0 {
			n.first = r
		}
		if r != 0 || n.suspicion != never {
			n.suspicion = n.after(r, before, words > 0)
		}
		n.any |= r
		n.last, before = r, r
		words++
	}
	return n
}

// after gives the suspicion once one more word is read. The last word that means something counts most:
// "resetToken" is a token, "tokenType" is not.
func (n *name) after(r, before role, prefixed bool) suspicion {
	allCaps := func() bool { return prefixed && !has(n.text, isLower) }
	switch {
	case r&(passwordWord|shortWord) != 0:
		if r&shortWord != 0 && before&harmless != 0 {
			return ifRandom
		}
		if n.any&action != 0 {
			return ifMixed
		}
		return always
	case r&(tokenWord|keyWord) != 0 && before&harmless != 0:
		return never
	case r&tokenWord != 0 && before&keyWord != 0 && n.suspicion == never: // PublicKeyToken
		return never
	case r&tokenWord != 0:
		if n.any&action != 0 {
			return ifMixed
		}
		if before&qualifier != 0 || allCaps() {
			return always
		}
		return ifLong
	case r&keyWord != 0:
		switch {
		case before&strong != 0 && n.any&action == 0, before&variant != 0 && n.suspicion == always:
			return always
		case before&qualifier != 0 && n.any&action == 0 && n.suspicion == never:
			return ifLong
		case n.suspicion != never || allCaps(): // PASSWORD_KEY may be a key in a map
			return ifMixed
		}
		return ifRandom
	case r&(authWord|listWord) != 0:
		return ifMixed
	case r&randomWord != 0 && before&qualifier != 0:
		return ifMixed
	case r&randomWord != 0:
		return max(ifRandom, min(n.suspicion, ifMixed))
	case n.suspicion == never || r&variant != 0:
		return n.suspicion
	case r&attribute != 0:
		if n.any&passwordWord != 0 {
			return ifRandom
		}
		return never
	case n.suspicion == always && n.any&passwordWord != 0 && allCaps(): // DB_PASSWORD_EU
		return always
	case n.suspicion >= ifLong:
		return ifMixed
	case n.any&(passwordWord|tokenWord|qualifier) != 0 && before&authWord == 0:
		return n.suspicion
	}
	return ifRandom
}
