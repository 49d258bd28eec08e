package jvm

import (
	"bytes"
	"regexp"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/strs"
)

// respelling overwrites the first group of each match of a pattern. Only the lines that hold hint are tried, as patterns are slow.
type respelling struct {
	hint    string
	pattern func() *regexp.Regexp
	above   int // how many lines above that a match may start
	with    byte
	// opens says that the group is followed by the "(" of a class's parameters, which the grammar wants on the line of the class's name.
	opens bool
}

func blanked(hint, pattern string) respelling { return replaced(hint, pattern, ' ') }

func replaced(hint, pattern string, with byte) respelling {
	return respelling{hint: hint, with: with, pattern: sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })}
}

func (r respelling) afterLine() respelling {
	r.above = 1
	return r
}

// groups lists the offsets of what is to be overwritten.
func (r respelling) groups(src string) (found [][2]int) {
	for at, ok := strs.After(src, 0, r.hint); ok; at, ok = strs.After(src, at, r.hint) {
		start := strs.LineStart(src, at-1)
		for range r.above {
			start = strs.LineStart(src, max(0, start-1))
		}
		at = strs.LineEnd(src, at)
		for _, m := range r.pattern().FindAllStringSubmatchIndex(src[start:at], -1) {
			if len(found) == 0 || found[len(found)-1][0] < start+m[2] {
				found = append(found, [2]int{start + m[2], start + m[3]})
			}
		}
	}
	return found
}

func beforeParameters(hint, pattern string) respelling {
	r := blanked(hint, pattern)
	r.opens, r.above = true, 12 // room for a few annotations and comments
	return r
}

// What the grammars cannot read, and can do without.
var (
	kotlinRespellings = []respelling{
		blanked("fun interface ", `\b(fun) interface `),
		replaced("0b", `\b0(b)[01]`, 'x'),
		replaced(".() ->", `\w(\.)[A-Z]\w*\.\(\) ->`, '_'),
		blanked("  in ", `^ +(in) [^\n]*->`),
		blanked("  -> ", `(,)\s+-> `).afterLine(),
		// The grammar may take annotations for the start of an expression, and the declaration for its rest. They become statements.
		blanked("\n@", `(?m)^(@)[\w.]+(?:\([^\n]*\)|\()?[ \t]*(?://.*)?$`),
		replaced(").", `\)(?:[?!]*\.\w+)+ (=) `, '+'),
		blanked(" by ", `(?m)(?:^\s*\)|\bobject|\bclass [^\n]*) *:\s[^\n={]* (by [\w.]+) \{`).afterLine(),
		replaced("  (", `[\w)}"]\n *( )\([^\n]* as\?? `, ';').afterLine(), // or it would be the arguments of the line above
		blanked("..<", `\.\.(<)`),
		blanked(`$$"`, `[\s(=](\$\$+)"`),
		blanked("context(", `(?m)^[ \t]*(context\([^()\n]*\))(?:$|\s+(?:@|fun|va[lr]|class|private|internal|public|override|suspend|inline|operator))`),
		blanked(" if ", `(?m)^[ \t]*(?:!?is [\w.<>*?]+|else)( if [^\n{]*?) ->`),
		beforeParameters("constructor", `\bclass \w+(?:<[^\n(){}]*>)?([ \t]*\n(?:\s|//.*|@[\w.]+(?:\([^()]*\))?|private|internal|protected|public|actual)*constructor\s*)\(`),
	}
	scalaRespellings = []respelling{
		beforeParameters("@Inject", `\bclass \w+(?:\[[^\n(){}]*\])?(\s*@Inject\s*\(\) *)\(`),
	}
)

var annotationText = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`@[\w.]+(?:\([^()]*\))?`) })

var topLevelType = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^(?:(?:public|internal|abstract|final|open|sealed|data|case|enum|annotation|value|fun) )*(class|interface|trait|object|enum|record) ([A-Z]\w*)`)
})

// rescueTypes declares the top-level types that a syntax error swallowed, as other files' imports lead to them.
func (r *reader) rescueTypes() {
	declared := map[string]bool{}
	for _, s := range r.File.Symbols {
		declared[s.FullName] = true
	}
	at, counted, line := 0, 0, 1
	for _, m := range topLevelType().FindAllStringSubmatchIndex(r.Src, -1) {
		for at < m[0] {
			at = max(skip(r.Src, at), at+1)
		}
		if name := r.Src[m[4]:m[5]]; at == m[0] && !declared[name] {
			kind := facts.Class
			if keyword := r.Src[m[2]:m[3]]; keyword == "interface" || keyword == "trait" {
				kind = facts.Interface
			}
			line, counted = line+strings.Count(r.Src[counted:at], "\n"), at
			s := r.Open(kind, name, line, line)
			s.Signature, s.Doc, s.Exported = r.Src[m[0]:m[1]], r.doc(at), true
			r.Close()
		}
	}
}

// respell gives a text of the same length and lines as src that the grammar can read.
func respell(src string, rules []respelling) string {
	var text []byte
	for _, rule := range rules {
		for _, m := range rule.groups(src) {
			if text == nil {
				text = []byte(src)
			}
			group := text[m[0]:m[1]]
			for i, c := range group {
				if c != '\n' {
					group[i] = rule.with
				}
			}
			if rule.opens {
				copy(text[m[0]+1:], bytes.Clone(group))
				text[m[0]] = '('
			}
		}
	}
	if text == nil {
		return src
	}
	return string(text)
}

// endLastMembers puts a ";" between a "}" and the blank before it on one line. Kotlin's grammar wants one after a type's last member.
func endLastMembers(src string) string {
	var text []byte
	var inType []bool // for each open brace
	head := false     // a type's keyword was seen, and its body not yet
	for i := 0; i < len(src); i = max(skip(src, i), strs.WordEnd(src, i), i+1) {
		switch word := src[i:strs.WordEnd(src, i)]; {
		case word == "class" && (i == 0 || src[i-1] != ':'), word == "object", word == "interface":
			head = true
		case word == "fun", src[i] == '\n':
			head = false
		case src[i] == '{':
			inType, head = append(inType, head), false
		case src[i] == '}' && len(inType) > 0:
			if inType[len(inType)-1] && src[i-1] == ' ' && !strings.Contains("\n\t {;,", src[i-2:i-1]) {
				if text == nil {
					text = []byte(src)
				}
				text[i-1] = ';'
			}
			inType = inType[:len(inType)-1]
		}
	}
	if text == nil {
		return src
	}
	return string(text)
}
