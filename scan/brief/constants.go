package brief

import (
	"fmt"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/set"
)

// constantsPart says that a thirtieth of a round of reading is kept for the constants that it names.
const constantsPart = 30

// constants gives the values that the code shown so far uses by name, numbers first. Defaults and limits stand there,
// and a model that has not seen them leaves them out or guesses.
func (r *Reader) constants(budget int) string {
	const maxLength = 100 // a longer value is a table or a message
	files := map[string]bool{}
	for at := range r.seen {
		files[at.File] = true
	}
	var numbers, texts []string
	told := map[*facts.Symbol]bool{}
	for _, file := range set.Keys(files) {
		for e := range r.v.Index.File(file).All() {
			s := e.Target()
			if s == nil || told[s] || !r.seen[e.Place()] || r.seen[s.Place()] || !isConstant(s) || !r.v.InFocus(s.File.Path) {
				continue
			}
			told[s] = true
			lines, _ := r.listing(s.File) // one that cannot be read has no values
			i := slices.IndexFunc(lines, func(l codeLine) bool { return l.number == s.Line })
			if i < 0 || len(lines[i].text) > maxLength {
				continue
			}
			_, value, _ := strings.Cut(lines[i].text, "=")
			line := fmt.Sprintf("%s:%d %s", r.name(s.File.Path), s.Line, lines[i].text)
			if s.File.Expr(s.Value).Op() == facts.String {
				texts = append(texts, line)
			} else if strings.ContainsAny(value, "0123456789") {
				numbers = append(numbers, line)
			}
		}
	}
	lines := fit(slices.Concat([]string{"--- values used above"}, numbers, texts), budget)
	if len(lines) < 2 {
		return ""
	}
	return strings.Join(lines, "\n") + "\n"
}

func isConstant(s *facts.Symbol) bool {
	return s.EndLine == s.Line && !s.Is(facts.InFunction) && (s.Kind == facts.Const || s.Kind == facts.Var || s.Kind == facts.Field && s.Is(facts.Static))
}
