package calls

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// cToken matches what hides code in C and Java, or a name before "(" or after "::".
var cToken = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|::\s*(\w+)|(\w+)\s*(?:<[\w\s.,?<>\[\]]*>)?\s*\(`)

// writtenCalls lists, unbound, all that looks like a call in a C or Java file. Compiled files
// also hold calls that a macro or the compiler wrote, and lack those that a condition left out.
func (in Input) writtenCalls(file string) (sites []Site, err error) {
	content, err := os.ReadFile(filepath.Join(in.Dir, file))
	text, line, counted := string(content), 1, 0
	for _, m := range cToken.FindAllStringSubmatchIndex(text, -1) {
		if start, end := max(m[2], m[4]), max(m[3], m[5]); start >= 0 {
			line += strings.Count(text[counted:start], "\n")
			counted = start
			first := text[strings.LastIndexByte(text[:start], '\n')+1]
			sites = append(sites, Site{Line: line, Name: text[start:end], unindented: first != ' ' && first != '\t'})
		}
	}
	return sites, err
}
