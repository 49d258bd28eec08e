package diagram

import (
	"strings"
	"unicode/utf8"

	"omm/internal/strs"
)

// mode is what the lexer is inside of. Outside all of them it reads statements.
type mode uint8

const (
	inHeader mode = iota
	inString
	inMarkdown
	inLabel
	inSlantedLabel
	inEllipse
	inSolidLink
	inDottedLink
	inThickLink
	inClick
	inCallName
	inCallArgs
)

// lexer splits a prepared text as Mermaid's does. There the first rule that
// matches wins, not the longest, so the order of the cases here is the grammar.
type lexer struct {
	s       string
	at      int
	start   int // of the token being read
	modes   []mode
	started bool // the header's keyword has been read

	// Three of Mermaid's rules look far ahead from every token. Remembering what they saw keeps the lexer linear.
	direction, directionLine int  // the next "direction LR", or -1, and the start of its line
	runEnd, lastAt           int  // the end of the current run of non-space, and the last @ in it
	noAt                     bool // the text holds no @ at all
	noLinkUntil              int  // white space up to here leads to no link

	// lenient lets labels hold an @ that Mermaid takes for the end of an edge's id;
	// strayAts are the last two, as the parser reads one token ahead.
	lenient  bool
	strayAts [2]int
}

// seek goes on reading statements at offset.
func (l *lexer) seek(offset int) {
	if offset < l.at {
		l.runEnd, l.noLinkUntil = 0, 0
	}
	l.at, l.modes = offset, l.modes[:0]
}

func (l *lexer) push(m mode) { l.modes = append(l.modes, m) }

func (l *lexer) pop() { l.modes = l.modes[:len(l.modes)-1] }

func (l *lexer) has(prefix string) bool { return strings.HasPrefix(l.s[l.at:], prefix) }

// emit ends the token at end.
func (l *lexer) emit(kind tokenKind, end int) (token, bool) {
	return l.emitText(kind, end, l.s[l.at:end])
}

func (l *lexer) emitText(kind tokenKind, end int, text string) (token, bool) {
	l.at = end
	return token{kind, l.start, end, text}, true
}

// pass moves on to end without a token.
func (l *lexer) pass(end int) (token, bool) {
	l.at = end
	return token{}, false
}

func (l *lexer) bad() (token, bool) { return l.emit(tBad, l.at+runeLen(l.s, l.at)) }

func (l *lexer) next() token {
	l.start = l.at
	for {
		if t, ok := l.step(); ok {
			return t
		}
	}
}

func (l *lexer) step() (token, bool) {
	if len(l.modes) == 0 {
		l.start = l.at
		return l.statement()
	}
	if l.at == len(l.s) {
		return l.emit(tCut, l.at)
	}
	m := l.modes[len(l.modes)-1]
	switch {
	case m == inCallName || m == inCallArgs:
		return l.call(m)
	case m == inString && !l.has("\"`"):
		if l.has(`"`) {
			l.pop()
			return l.pass(l.at + 1)
		}
		return l.emit(tString, skipTo(l.s, l.at, `"`))
	case l.has(`"`):
		return l.quote()
	}
	if m != inMarkdown && m != inClick {
		l.start = l.at
	}
	switch m {
	case inHeader:
		return l.heading()
	case inMarkdown:
		if l.has("`\"") {
			l.pop()
			return l.pass(l.at + 2)
		} else if l.has("`") {
			return l.bad()
		}
		return l.emit(tMarkdown, skipTo(l.s, l.at, "`\""))
	case inClick:
		if n := strings.IndexFunc(l.s[l.at:], isSpace); n > 0 {
			return l.emit(tClick, l.at+n)
		}
		l.pop()
		return l.pass(l.at + runeLen(l.s, l.at))
	case inSolidLink, inDottedLink, inThickLink:
		return l.linkText(Stroke(m - inSolidLink))
	}
	return l.label(m)
}

func (l *lexer) quote() (token, bool) {
	if l.has("\"`") {
		l.push(inMarkdown)
		return l.pass(l.at + 2)
	}
	l.push(inString)
	return l.pass(l.at + 1)
}

func (l *lexer) statement() (token, bool) {
	switch {
	case l.at == len(l.s):
		return l.emit(tEOF, l.at)
	case l.has("@{"):
		return l.shapeData()
	case l.has(`"`):
		return l.quote()
	}
	if t, ok := l.keyword(); ok || l.at > l.start {
		return t, ok
	}
	if t, ok := l.directionStatement(); ok {
		return t, ok
	}
	if end := l.edgeIDEnd(); end > 0 {
		return l.emit(tEdgeID, end)
	}
	return l.piece()
}

// keyword reads a keyword, if one starts here. Some give no token of their own.
func (l *lexer) keyword() (token, bool) {
	if !isWord(l.s[l.at]) {
		return token{}, false
	}
	// No keyword is longer than 11 bytes, and a long word must not be measured from each of its pieces.
	end := skip(l.s[:min(l.at+12, len(l.s))], l.at, isWord)
	word := l.s[l.at:end]
	kind := keywordKind(word)
	if word == "flowchart" && hasWord(l.s[end:], "-elk") || word == "swimlane" && hasWord(l.s[end:], "-beta") {
		kind, end = tGraph, skip(l.s, end+1, isWord)
	}
	switch {
	case kind == tGraph && !l.started:
		l.started = true
		l.push(inHeader)
		return l.emit(kind, end)
	case kind == tEnd:
		return l.emit(kind, skipSpace(l.s, end))
	case kind != tBad:
		return l.emit(kind, end)
	}
	switch word {
	case "accTitle", "accDescr":
		return l.accessible(word, skipSpace(l.s, end))
	case "href", "click", "call":
		switch after := skipSpace(l.s, end); {
		case after == end:
		case word == "href":
			return l.emit(tHref, end+runeLen(l.s, end))
		case word == "click":
			l.push(inClick)
			return l.pass(after)
		default:
			l.push(inCallName)
			return l.pass(after)
		}
	}
	return token{}, false
}

func (l *lexer) accessible(word string, i int) (token, bool) {
	if byteAt(l.s, i) == ':' {
		return l.emit(tAccessible, strs.LineEnd(l.s, skipSpace(l.s, i+1)))
	}
	if word != "accDescr" || byteAt(l.s, i) != '{' {
		return token{}, false
	}
	if i = skipSpace(l.s, i+1); byteAt(l.s, i) == '}' {
		return l.pass(i + 1)
	}
	return l.emit(tAccessible, min(skipTo(l.s, i, "}")+1, len(l.s)))
}

// directionStatement takes the rest of the line if "direction LR" stands anywhere in it.
func (l *lexer) directionStatement() (token, bool) {
	if l.direction >= 0 && l.direction <= l.at {
		if l.direction, _ = findDirection(l.s, l.at); l.direction >= 0 {
			l.directionLine = strs.LineStart(l.s, l.direction)
		}
	}
	if l.direction < l.at || l.at < l.directionLine {
		return token{}, false
	}
	best, bestValue := len(directions), 0
	end := strs.LineEnd(l.s, l.at)
	for start, value := findDirection(l.s, l.at); 0 <= start && start < end; start, value = findDirection(l.s, value) {
		if d := directionAt(l.s[value:]); d <= best {
			best, bestValue = d, value
		}
	}
	return l.emitText(tDirection, strs.LineEnd(l.s, bestValue), directions[best])
}

// edgeIDEnd matches the "e1@" of "a e1@--> b", which Mermaid sees in any run of non-space that holds an @.
func (l *lexer) edgeIDEnd() int {
	if l.noAt {
		return 0
	}
	if l.at >= l.runEnd {
		l.runEnd, l.lastAt = l.at, 0
		for i, r := range l.s[l.at:] {
			if l.runEnd = l.at + i; r == '"' || isSpace(r) {
				break
			}
			if r == '@' && !oneOf(l.s, l.runEnd+1, `{"`) {
				l.lastAt = l.runEnd
			}
		}
		if l.lenient && l.lastAt > l.at && !oneOf(l.s, l.lastAt+1, "-=.~<") {
			l.strayAts, l.lastAt = [2]int{l.strayAts[1], l.lastAt}, 0
		}
	}
	if l.lastAt > l.at {
		return l.lastAt + 1
	}
	return 0
}

// piece reads a token that is no keyword.
func (l *lexer) piece() (token, bool) {
	s, i := l.s, l.at
	if n := strings.IndexByte("#:&;,*^", s[i]); l.has(":::") {
		return l.emit(tClassMark, i+3)
	} else if n >= 0 {
		return l.emit([...]tokenKind{tHash, tColon, tAmp, tSemicolon, tComma, tStar, tUp}[n], i+1)
	}
	if i >= l.noLinkUntil {
		l.noLinkUntil = skipSpace(s, i)
		if kind, end, stroke := linkAt(s, l.noLinkUntil); kind != tBad {
			if kind == tLinkStart {
				l.push(inSolidLink + mode(stroke))
			}
			return l.link(kind, l.noLinkUntil, end)
		}
	}
	r, size := utf8.DecodeRuneInString(s[i:])
	switch {
	case isDigit(s[i]):
		return l.emit(tNumber, skip(s, i, isDigit))
	case r == '\n':
		// An indent means nothing, unless it lets "direction LR" take the line before a keyword can.
		end := skipSpace(s, i)
		if l.direction >= 0 {
			end = min(end, l.directionLine)
		}
		return l.emit(tNewline, end)
	case isSpace(r):
		return l.emit(tSpace, i+size)
	case l.has("[|"):
		return l.emit(tOpen, i+2)
	case oneOf(s, i, "([{>"):
		return l.open()
	case r == '|':
		l.push(inLabel)
		return l.emit(tPipe, i+1)
	case l.has(`\|`):
		return l.bad()
	case hasWord(s[i:], "v"):
		return l.emit(tDown, i+1)
	case isIDLetter(r):
		return l.emit(tUnicode, i+size)
	}
	if end := wordEnd(s, i); end > i {
		return l.emit(tWord, end)
	}
	if r == '-' {
		return l.emit(tMinus, i+1)
	}
	return l.bad()
}

// link emits s[start:end] and takes the white space around it, line breaks too.
func (l *lexer) link(kind tokenKind, start, end int) (token, bool) {
	l.start = start
	return l.emitText(kind, skipSpace(l.s, end), l.s[start:end])
}

func (l *lexer) heading() (token, bool) {
	if last := lastBreak(l.s, l.at); last >= 0 {
		l.pop()
		return l.emitText(tHeading, last+1, "")
	}
	l.at = skipSpace(l.s, l.at)
	l.start = l.at
	for _, d := range [...][2]string{
		{"LR", "LR"}, {"RL", "RL"}, {"TB", "TB"}, {"BT", "BT"}, {"TD", "TB"}, {"BR", "TB"},
		{"<", "RL"}, {">", "LR"}, {"^", "BT"}, {"v", "TB"},
	} {
		if l.has(d[0]) && (!isWord(d[0][0]) || hasWord(l.s[l.at:], d[0])) {
			l.pop()
			return l.emitText(tHeading, l.at+len(d[0]), d[1])
		}
	}
	return l.bad()
}

// call reads the function of "click a call f(x)".
func (l *lexer) call(m mode) (token, bool) {
	switch {
	case m == inCallArgs && l.has(")"):
		l.pop()
		return l.pass(l.at + 1)
	case m == inCallArgs:
		return l.emit(tCallArgs, skipTo(l.s, l.at, ")"))
	case !l.has("("):
		return l.emit(tCallName, skipTo(l.s, l.at, "("))
	}
	l.pop()
	if end := skipSpace(l.s, l.at+1); byteAt(l.s, end) == ')' {
		return l.pass(end + 1)
	}
	l.push(inCallArgs)
	return l.pass(l.at + 1)
}
