package secret

import "strings"

// compared judges the literal at i. Parsers compare tokens with words all the time.
func (f *finder) compared(i int, n name) {
	s, _ := f.literal(skip(f.text, i, isBlank))
	f.judge(s, n.inComparison())
}

func (n name) inComparison() name {
	if n.suspicion == ifLong && n.any&qualifier == 0 {
		return n.atMost(ifMixed)
	}
	return n
}

// comparedBefore finds "x" == password and "x".equals(password).
func (f *finder) comparedBefore(at span, n name) {
	before := strings.TrimRight(f.text[max(0, at.from-reach):at.from], " $@")
	for _, op := range [...]string{"===", "!==", "==", "!=", ".equals(", ".equalsIgnoreCase("} {
		if !endsWith(before, op) {
			continue
		}
		before = strings.TrimRight(before[:len(before)-len(op)], " ")
		if quote := byteAt(before, len(before)-1); isQuote(quote) && f.quote == 0 {
			if open := strings.LastIndexByte(before[:len(before)-1], quote); open >= 0 {
				base := max(0, at.from-reach)
				f.judge(span{base + open + 1, base + len(before) - 1}, n.inComparison())
			}
		}
		return
	}
}
