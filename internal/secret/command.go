package secret

import (
	"slices"
	"strings"
)

// commands holds the programs that take a password after a flag whose name does not say so.
var commands = [...]struct {
	programs string
	flags    string
	after    string // a word that must come first
	attached bool   // -pSECRET only: after a blank comes a database
	detached bool   // -k SECRET only: other flags begin the same
	pair     bool   // user:password
}{
	{programs: "mysql mysqldump mysqladmin mysqlimport mysqlcheck mysqlsh mariadb mariabackup", flags: "-p", attached: true},
	{programs: "sshpass mongo mongosh mongodump mongorestore mongoimport mongoexport cqlsh", flags: "-p"},
	{programs: "docker podman helm az oc cf skopeo", flags: "-p", after: "login"},
	{programs: "redis valkey keydb", flags: "-a", after: "cli"},
	{programs: "sqlcmd bcp mosquitto zip unzip ipmitool", flags: "-P"}, //nolint:misspell // the broker's name
	{programs: "ldapsearch ldapadd ldapmodify ldapwhoami", flags: "-w"},
	{programs: "curl", flags: "-u --user -U --proxy-user", pair: true},
	{programs: "openssl", flags: "-k -pass -passin -passout -password", detached: true},
	{programs: "htpasswd rabbitmqctl smbclient rpcclient echo sqlplus vault convert"}, // see positional
}

func programs() string {
	var names []string
	for _, c := range commands {
		names = append(names, c.programs)
	}
	return strings.Join(names, " ")
}

// command reads the command line of a program that is named just before i.
func (f *finder) command(called string, i int) {
	if next := byteAt(f.text, i); next == 0 || !isSpace(next) && !isQuote(next) {
		return
	}
	program, rest := nextWord(called)
	var buffer [24]span
	words := f.commandWords(i, buffer[:0])
	word := func(k int) string { return f.text[words[k].from:words[k].to] }
	f.positional(program, words)
	for _, c := range commands {
		if !strings.Contains(c.programs, program) || !slices.Contains(strings.Fields(c.programs), program) {
			continue
		}
		ready := c.after == "" || strings.HasSuffix(rest, c.after)
		for k, s := range words {
			ready = ready || word(k) == c.after
			for flag := range strings.FieldsSeq(c.flags) {
				switch {
				case !ready || !strings.HasPrefix(word(k), flag):
					continue
				case word(k) != flag && !c.detached && (len(flag) == 2 || word(k)[len(flag)] == '='):
					s.from = skip(f.text, s.from+len(flag), func(c byte) bool { return c == '=' })
				case word(k) == flag && k+1 < len(words) && (!c.attached || words[k+1].from == s.to+1 && isQuote(f.text[s.to])):
					s = words[k+1]
				default:
					continue
				}
				if c.pair {
					f.userAndPassword(s)
				} else if s.from += prefixAt(f.text, s.from, "pass:"); prefixAt(f.text, s.from, "env:", "file:", "stdin", "-") == 0 {
					f.judge(s, name{meaning: password.meaning})
				}
				if program == "sshpass" { // a later -p is ssh's port
					return
				}
			}
		}
	}
}

// positional finds the passwords that no flag announces.
func (f *finder) positional(program string, words []span) {
	if len(words) == 0 {
		return
	}
	first, last := f.text[words[0].from:words[0].to], words[len(words)-1]
	switch program {
	case "htpasswd":
		if strings.HasPrefix(first, "-") && strings.Contains(first, "b") && len(words) >= 3 {
			f.judge(last, password)
		}
	case "rabbitmqctl":
		if (first == "add_user" || first == "change_password") && len(words) == 3 {
			f.judge(last, password)
		}
	case "sqlplus":
		for _, word := range words {
			f.userinfo(word.from, '/')
		}
	case "smbclient", "rpcclient": // a % parts the user from the rest
		for _, word := range words {
			if at := strings.IndexByte(f.text[word.from:word.to], '%'); at > 0 {
				f.judge(span{word.from + at + 1, word.to}, password)
			}
		}
	case "vault":
		if first == "login" {
			f.judge(last, maybePassword)
		}
	case "Convert": // PowerShell's ConvertTo-SecureString
		if strings.Contains(f.text[words[0].from:last.to], "-AsPlainText") {
			f.judge(words[0], maybePassword)
		}
	case "echo":
		_, piped, _ := strings.Cut(f.text[last.to:lineEnd(f.text, last.to)], "|")
		if strings.Contains(piped, "chpasswd") {
			f.userAndPassword(last)
		} else if strings.Contains(piped, "--password-stdin") || strings.Contains(piped, "sudo -S") {
			f.judge(last, password)
		}
	}
}

// commandWords splits the rest of a command, be it a line of shell or a list of strings, up to the capacity of words.
func (f *finder) commandWords(i int, words []span) []span {
	text := f.text
	quote := f.quote
	list := isQuote(text[i])
	if list {
		i, quote = i+1, 0
	}
	for len(words) < cap(words) {
		i = skip(text, i, func(c byte) bool { return isBlank(c) || list && (isSpace(c) || oneOf(c, ",[")) })
		if byteAt(text, i) == '\\' && isSpace(byteAt(text, i+1)) {
			i = skip(text, i+1, isSpace)
		}
		if next := skip(text, i, isSpace); next > i && prefixAt(text, next, "- -") > 0 { // a list in YAML
			i = next + len("- ")
		}
		if c := byteAt(text, i); isSpace(c) || c == quote || oneOf(c, "|;&#)]") {
			break
		}
		s, end := f.literal(i)
		if end == 0 {
			end = skip(text, i, func(c byte) bool { return isPlain(c) && c != ';' && (!list || c != ',') })
			s = span{i, end}
		}
		if end == i || end > len(text) {
			break
		}
		if list && s.from == i && text[i] != '-' && !generated(text[i:end]) { // among strings, a bare word is code
			s.from = s.to
		}
		words, i = append(words, s), end
	}
	return words
}
