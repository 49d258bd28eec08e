package javascript

import (
	"regexp"
	"strings"
	"sync"

	"omm/internal/lang/comment"
	"omm/internal/strs"
)

// respelling overwrites the first group of a pattern with one character.
type respelling struct {
	hint    string // a text without it cannot match
	pattern *regexp.Regexp
	with    byte
}

var respellings = sync.OnceValue(func() []respelling {
	return []respelling{
		{"type *", regexp.MustCompile(`export (type) \*`), ' '},
		{"import ", regexp.MustCompile(`import (defer|source) (?:\*|\w+ from)`), ' '},
		{"from ", regexp.MustCompile(`from ["'][^"'\n]*["'] +((?:with|assert) *\{[^}]*\})`), ' '},
		{"import(", regexp.MustCompile(`(import\(["'][^"'\s]*["']\))`), '_'}, // as a type it is read only in some places, but a name is in all
		{"out ", regexp.MustCompile(`[<,]\s*((?:in )?out) [A-Z]`), ' '},
		{"in ", regexp.MustCompile(`[<,]\s*(in) [A-Z]`), ' '},
		{"using ", regexp.MustCompile(`for (?:await )?\(((?:await )?using) \w+ of`), ' '},
		{"default function", regexp.MustCompile(`(export default function ?[(<][^\n{]*\): [^\n{]*[\w>\];])\n`), ' '}, // a signature with no name
		{"`", regexp.MustCompile(`(\\[0nrt])`), '_'},                                                                 // an escape fails in a template that is a type
		{"in", regexp.MustCompile(`\n[ \t]*(in)(?:stanceof)?[_$\d]`), '_'},                                           // taken for the operator
		{":", regexp.MustCompile(`\n[ \t]*(in|instanceof|as|satisfies|abstract|accessor|extends)\??:`), '_'},
	}
})

// respell rewrites what is valid and the grammars cannot read, keeping every offset and line.
// The nodes take their text from the original, so the parser still sees what was written.
func respell(text string, jsx bool) string {
	out := []byte(text)
	for _, r := range respellings() {
		if !strings.Contains(text, r.hint) {
			continue
		}
		for _, found := range r.pattern.FindAllStringSubmatchIndex(text, -1) {
			overwrite(out[found[2]:found[3]], r.with)
		}
	}
	if jsx {
		// A bare "&" fails in markup, and "|" parses wherever "&" does.
		return strings.ReplaceAll(string(out), "&", "|")
	}
	separateSignatures(text, out)
	return string(out)
}

func overwrite(text []byte, with byte) {
	for i, c := range text {
		if c != '\n' {
			text[i] = with
		}
	}
}

// separateSignatures puts a ";" before a generic call signature that follows a member without one.
func separateSignatures(text string, out []byte) {
	last, newline := byte(';'), false
	for i := 0; i < len(text); {
		c, end := text[i], comment.Backtick.Skip(text, i)
		switch {
		case c == '\n':
			newline = true
		case c == ' ' || c == '\t' || c == '/' && end > i:
		default:
			if c == '<' && newline && text[i-1] != '\n' && (strs.IsWordByte(last) || strings.IndexByte(`>])}"'`, last) >= 0) {
				out[i-1] = ';'
			}
			if last, newline = c, false; c == '>' && i > 0 && text[i-1] == '=' {
				last = '='
			}
		}
		i = max(end, i+1)
	}
}
