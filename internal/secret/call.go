package secret

import "strings"

var (
	password      = name{"password", meaning{suspicion: always}}
	maybePassword = password.atMost(ifMixed)
	maybeKey      = password.atMost(ifRandom)
)

// argument is one argument of a call, with the inside of its literal if it is one, perhaps converted.
type argument struct {
	span
	literal span
}

// arguments splits the list that opens at a place with a bracket, or with a blank as in Ruby.
func (f *finder) arguments(open int) (list []argument) {
	text := f.text
	a := argument{span: span{from: skip(text, open+1, isSpace)}}
	depth := 0
	for i := a.from; i < len(text); i++ {
		if s, end := f.literal(i); end > 0 {
			if before := text[a.from:i]; before == "" || a.literal.to == 0 && depth > 0 && strings.HasSuffix(before, "(") && !has(before, isQuote) && readName(before).last&wrapWord != 0 {
				a.literal = s
			}
			i = end - 1
			continue
		}
		switch c := text[i]; {
		case oneOf(c, "([{"):
			depth++
		case oneOf(c, ")]}") && depth > 0:
			depth--
		case depth == 0 && (oneOf(c, ",)]};") || c == '\n' && text[open] == ' '):
			if a.to = i; i > a.from {
				list = append(list, a)
			}
			if c != ',' {
				return list
			}
			a = argument{span: span{from: skip(text, i+1, isSpace)}}
			i = a.from - 1
		case isIdent(c):
			i = skip(text, i, isIdent) - 1
		}
	}
	if a.to = len(text); a.literal.to > 0 {
		list = append(list, a)
	}
	return list
}

// secretArguments holds well-known functions whose names say too little, by how they end, with the place of their secret.
var secretArguments = [...]struct {
	endings []string
	place   int
}{
	{[]string{"hmac.new", "SignedString", "signWith", "SecretKeySpec", "HMAC256", "HMAC512", "hmacShaKeyFor", "cookieParser", "NewCookieStore",
		"hashpw", "bcrypt.hash", "hashSync", "passwordEncoder.encode"}, 0},
	{[]string{"jwt.sign", "jwt.verify", "jwt.encode", "jwt.decode", "JWT::encode", "createHmac", "createCipheriv", "createDecipheriv", "hmac.new"}, 1},
	{[]string{"hash_hmac"}, 2},
}

// call judges the arguments of a function by its name, whose path starts at from.
func (f *finder) call(from int, n name, open int) {
	// Most calls have no literal.
	rest := f.text[open:min(len(f.text), open+lookahead/4)]
	if f.quote != 0 && !strings.Contains(rest[:lineEnd(rest, 0)], "'") || rest[0] == ' ' && !isQuote(byteAt(rest, 1)) || !hasQuote(rest) {
		return
	}
	if endsWith(f.text[:from], "::") {
		from = skipBack(f.text, from-2, isIdent)
	}
	path := f.text[from:open]
	for _, k := range secretArguments {
		if endsWith(path, k.endings...) {
			if args := f.arguments(open); k.place < len(args) && f.judge(args[k.place].literal, password) {
				return
			}
		}
	}
	if endsWith(path, "setValue", "addValue", ".set") { // Swift puts the name last: setValue("x", forHTTPHeaderField: "X-API-Key")
		if args := f.arguments(open); len(args) == 2 && prefixAt(f.text, args[1].from, "for") > 0 {
			_, key, _ := strings.Cut(f.text[args[1].from:args[1].to], ":")
			if key := readName(strings.Trim(key, ` "`)); key.suspicion != never && f.judge(args[0].literal, key) {
				return
			}
		}
	}
	if n.first&openWord != 0 { // Credentials::new
		if receiver := readName(strings.TrimSuffix(path, n.text)); receiver.last&(loginWord|serviceWord) != 0 {
			n.last = receiver.last & (loginWord | serviceWord)
			n.any |= n.last
		}
	}
	if endsWith(path, "signIn", "sign_in", "logIn", "log_in", "logOn", "AndPassword", "AuthenticationToken", "simple_bind_s") {
		n.last, n.any = loginWord, n.any|loginWord
	}
	encodes := endsWith(path, "btoa", "b64encode", "base64_encode", "encode64")
	if n.suspicion < ifLong && (n.any&(loginWord|connectWord|cryptoWord|compareWord|keyWord)|n.last&serviceWord) == 0 && !encodes {
		return
	}
	args := f.arguments(open)
	each := func(as name) {
		for _, a := range args {
			f.judge(a.literal, as)
		}
	}
	switch {
	case len(args) == 0:
	case n.any&compareWord != 0 && len(args) >= 2 && n.suspicion == never: // strcmp(password, "x")
		for k := range 2 {
			if other := args[1-k]; other.literal.to == 0 && !endsWith(f.text[other.from:other.to], "len", "length") {
				f.judge(args[k].literal, readName(f.text[other.from:other.to]).inComparison())
			}
		}
	case encodes:
		f.userAndPassword(args[0].literal)
	case n.last&loginWord != 0 && !endsWith(path, "bind"):
		if n.first&readWord != 0 && len(args) == 1 {
			return
		}
		f.login(args, 1)
	case n.suspicion >= ifLong:
		switch {
		case n.first&readWord != 0 || n.last&(passwordWord|shortWord|tokenWord|keyWord|variant) == 0:
			each(maybeKey)
		case len(args) == 1 && (n.suspicion == always || n.first&lookupWord != 0 || n.any&qualifier != 0 && n.text != "jwt"):
			f.judge(args[0].literal, n)
		default:
			each(maybePassword)
		}
	case n.last&serviceWord != 0:
		for _, a := range args[1:] {
			if !strings.Contains(f.whole[a.literal.from:a.literal.to], ":") { // an address has its own rule
				f.judge(a.literal, maybePassword)
			}
		}
		each(maybeKey)
	case n.any&(connectWord|loginWord) != 0:
		if n.last&connectWord != 0 && len(args) >= 3 && !endsWith(path, "client", "pool", "dial") {
			f.login(args, 2)
		} else if len(args) >= 2 && n.last&(connectWord|loginWord) != 0 {
			if !f.afterUserArgument(args) && n.last&loginWord != 0 && args[0].literal.to > 0 { // LDAP's bind
				f.judge(args[1].literal, maybePassword)
			}
		}
		each(maybeKey)
	case n.any&cryptoWord != 0 && n.last&cryptoWord != 0, n.suspicion != never && n.first&lookupWord != 0 && n.first&readWord == 0:
		each(maybeKey)
	}
}

// login finds the password among the arguments of a call that logs in. It follows the user; with nothing to
// tell the user by, it is at the usual place.
func (f *finder) login(args []argument, usual int) {
	if f.afterUserArgument(args) {
		return
	}
	for ; usual+1 < len(args); usual++ { // past a context, a host or an empty identity
		if user := f.whole[args[usual-1].literal.from:args[usual-1].literal.to]; user != "" && (!location(user) || strings.Contains(user, "@")) || args[usual+1].literal.to == 0 {
			break
		}
	}
	for k, a := range args {
		switch {
		case k == usual && (args[k-1].literal.to > 0 || len(args) == 2 && readName(f.text[args[0].from:args[0].to]).last&attribute != 0):
			if usual == 1 || !has(f.whole[a.literal.from:a.literal.to], isSpace) {
				f.judge(a.literal, password)
			}
		case k >= usual, len(args) == 1 && usual == 1:
			f.judge(a.literal, maybePassword)
		default:
			f.judge(a.literal, maybeKey)
		}
	}
}

// afterUserArgument judges the argument after one that is plainly a user: a variable named so, or "root".
func (f *finder) afterUserArgument(args []argument) bool {
	for k := 1; k < len(args); k++ {
		user := strings.Trim(f.text[args[k-1].from:args[k-1].to], `"'`)
		if readName(user).last&userWord == 0 || strings.ContainsAny(user, ":=/ ") {
			continue
		}
		// In ("postgres", "admin", "x") the first is a host; in ("admin", "admin") the second is the password.
		value := f.whole[args[k].literal.from:args[k].literal.to]
		if value != "" && !has(value, isSpace) && (k > 1 || k+1 == len(args) || roleOf(value)&userWord == 0) {
			f.judge(args[k].literal, password)
			return true
		}
	}
	return false
}

// afterUser finds a password in any call or list where it follows a well-known user: ("admin", "s3cret!"), {"admin": "s3cret!"}.
func (f *finder) afterUser(from, to int) {
	switch f.text[from:to] {
	case "admin", "root", "sa", "postgres", "guest", "administrator":
		if byteAt(f.text, from-1) == f.text[to] && oneOf(byteAt(f.text, to+1), ",:") {
			if s, end := f.literal(skip(f.text, to+2, isSpace)); end > 0 && byteAt(f.text, end) != ':' {
				f.judge(s, maybePassword)
			}
		}
	}
}

// nextArgument judges what follows a name in a list: getenv("PASSWORD", "x"), put("password", "x"), ["--password", "x"].
// In ("password", "email") it is another name.
func (f *finder) nextArgument(at span, i int, n name, quoted bool) {
	text := f.text
	symbol := byteAt(text, at.from-1) == ':'
	if !quoted && !symbol && has(n.text, isLower) && !endsWith(text[:at.from], "cpy(") { // :password and PASSWORD are keys too
		return
	}
	if byteAt(text, at.from-1) == '/' {
		return
	}
	open := skipBack(text, at.from, func(c byte) bool { return !oneOf(c, "()[]{};") })
	callee := readName(text[skipBack(text, max(0, open-1), isDotted):max(0, open-1)])
	inCall := byteAt(text, open-1) == '('
	i = skip(text, i, isSpace)
	s, end := f.literal(i)
	switch {
	case end == 0:
		if text[at.from] == '-' && !inCall { // a list in YAML
			f.judge(span{i, skip(text, i, func(c byte) bool { return isPlain(c) && !oneOf(c, ",]") })}, n.atMost(ifMixed))
		} else if inCall && quoted { // add_argument("--password", default="x")
			f.text = text[:skip(text, i, func(c byte) bool { return c != ')' })]
			quote := f.quote
			f.valueField(i, len(f.text), 0, true, n)
			f.quote = quote
		}
	case oneOf(byteAt(text, skip(text, end, isBlank)), ":=") || byteAt(text, s.from) == '-':
	case text[at.from] == '-' && !inCall, endsWith(text[:at.from], "cpy(", "set :"), inCall && quoted && callee.any&(lookupWord|fallbackWord) != 0 && (callee.any&action == 0 || callee.any&fallbackWord != 0):
		if value := f.whole[s.from:s.to]; !has(value, isSpace) && (!IsName(value) || !has(n.text, isLower) || mixed(value) || callee.last&lookupWord != 0) {
			f.judge(s, n)
		}
	case inCall || !IsName(f.whole[s.from:s.to]) || has(f.whole[s.from:s.to], isUpper):
		f.judge(s, n.atMost(ifMixed))
	}
}
