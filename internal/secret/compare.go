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
	before := strings.TrimRight(f.text[max(0, at.from-lookahead):at.from], " $@")
	for _, op := range [...]string{"===", "!==", "==", "!=", ".equals(", ".equalsIgnoreCase("} {
		if !endsWith(before, op) {
			continue
		}
		before = strings.TrimRight(before[:len(before)-len(op)], " ")
		if quote := byteAt(before, len(before)-1); isQuote(quote) && f.quote == 0 {
			if open := strings.LastIndexByte(before[:len(before)-1], quote); open >= 0 {
				base := max(0, at.from-lookahead)
				f.judge(span{base + open + 1, base + len(before) - 1}, n.inComparison())
			}
		}
		return
	}
}

// switched judges the cases of a switch, match or case statement on a name.
func (f *finder) switched(at span, n name) {
	before := strings.TrimRight(f.whole[max(0, at.from-lookahead):at.from], " ($@")
	if word := before[skipBack(before, len(before), isIdent):]; f.quote != 0 || word != "switch" && word != "match" && word != "case" && word != "when" {
		return
	}
	text, indent := f.whole[:min(len(f.whole), at.to+lookahead)], indentAt(f.whole, lineStart(f.whole, at.from))
	f.text = text
	for i := at.to; i < len(text); i++ {
		if text[i] == '\n' {
			if first := skip(text, i+1, isBlank); !isSpace(byteAt(text, first)) && indentAt(text, i+1) <= indent && prefixAt(text, first, "case ", "when ", "{") == 0 {
				return
			}
		}
		if s, end := f.literal(i); end > 0 {
			label := strings.TrimSpace(text[max(at.to, lineStart(text, i)):i])
			isCase := endsWith(label, "case", "when") || strings.HasPrefix(label, "case ") && endsWith(label, `",`, `',`, "|")
			if isCase || prefixAt(text, skip(text, end, isBlank), "=>", "->") > 0 && label == "" {
				f.judge(s, n.inComparison())
			}
			i = end - 1
		}
	}
}
