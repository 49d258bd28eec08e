package jvm

import (
	"bytes"
	"regexp"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/strs"
)

// respelling overwrites the first group of each match of a pattern, in a text that holds hint.
type respelling struct {
	hint    string
	pattern func() *regexp.Regexp
	with    byte
	// opens says that the group is followed by the "(" of a class's parameters, which the grammar wants on the line of the class's name.
	opens bool
}

func blanked(hint, pattern string) respelling { return replaced(hint, pattern, ' ') }

func replaced(hint, pattern string, with byte) respelling {
	return respelling{hint: hint, with: with, pattern: sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })}
}

func beforeParameters(hint, pattern string) respelling {
	r := blanked(hint, pattern)
	r.opens = true
	return r
}

// What the grammars cannot read, and can do without.
var (
	kotlinRespellings = []respelling{
		blanked("fun interface ", `\b(fun) interface `),
		replaced("0b", `\b0(b)[01]`, 'x'),
		replaced(".() ->", `\w(\.)[A-Z]\w*\.\(\) ->`, '_'),
		blanked("  in ", `\n +(in) [^\n]*->`),
		blanked("  -> ", `(,)\s+-> `),
		// The grammar may take annotations for the start of an expression, and the declaration for its rest. They become statements.
		blanked("\n@", `(?m)^(@)[\w.]+(?:\([^\n]*\)|\()?[ \t]*(?://.*)?$`),
		replaced(").", `\)(?:[?!]*\.\w+)+ (=) `, '+'),
		blanked(" by ", `(?m)(?:^\s*\)|\bobject|\bclass [^\n]*) *:\s[^\n={]* (by [\w.]+) \{`),
		replaced("  (", `[\w)}"]\n *( )\([^\n]* as\?? `, ';'), // or it would be the arguments of the line above
		blanked("..<", `\.\.(<)`),
		blanked(`$$"`, `[\s(=](\$\$+)"`),
		blanked("context(", `(?m)^[ \t]*(context\([^()\n]*\))\s+(?:@|fun|va[lr]|class|private|internal|public|override|suspend|inline|operator)`),
		blanked(" if ", `(?m)^[ \t]*(?:!?is [\w.<>*?]+|else)( if [^\n{]*?) ->`),
		beforeParameters("constructor", `\bclass \w+(?:<[^\n(){}]*>)?([ \t]*\n(?:\s|//.*|@[\w.]+(?:\([^()]*\))?|private|internal|protected|public|actual)*constructor\s*)\(`),
	}
	scalaRespellings = []respelling{
		beforeParameters("@", `\bclass \w+(?:\[[^\n(){}]*\])?(\s*@[\w.]+\s*\(\)\s*)\(`),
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
		if !strings.Contains(src, rule.hint) {
			continue
		}
		for _, m := range rule.pattern().FindAllStringSubmatchIndex(src, -1) {
			if text == nil {
				text = []byte(src)
			}
			group := text[m[2]:m[3]]
			for i, c := range group {
				if c != '\n' {
					group[i] = rule.with
				}
			}
			if rule.opens {
				copy(text[m[2]+1:], bytes.Clone(group))
				text[m[2]] = '('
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
