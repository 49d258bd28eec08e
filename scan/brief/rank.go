package brief

import (
	"cmp"
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"omm/internal/agent"
	"omm/internal/facts"
	"omm/internal/plain"
)

// rank orders files by how much they tell of the design: those that are large, used and
// using come first, and each further file of one folder counts for less.
func (s *sheet) rank(paths []string) {
	ix := s.v.Index
	s.used, s.docs = map[[2]string]int{}, map[string]int{}
	users, uses := map[string]int{}, map[string]int{}
	for _, name := range paths {
		for _, d := range ix.Deps(name) {
			users[d.To]++
			if !d.TypeOnly {
				uses[name]++
			}
			for _, used := range d.Names {
				s.used[[2]string{d.To, used}]++
			}
		}
	}
	score := map[*facts.File]float64{}
	for _, name := range paths {
		f := ix.File(name)
		s.files = append(s.files, f)
		s.docs[f.Doc]++
		score[f] = math.Sqrt(float64(min(f.Lines, 2000))) * (1 + math.Log1p(float64(users[name]))) * (1 + math.Log1p(float64(uses[name]))/2)
		if f.Entry {
			score[f] *= 2
		}
		if f.Role == facts.Generated {
			score[f] /= 2
		}
		score[f] /= math.Sqrt(float64(1 + strings.Count(s.short(name), "/")))
	}
	byScore := func(a, b *facts.File) int { return cmp.Compare(score[b], score[a]) }
	slices.SortStableFunc(s.files, byScore)
	inFolder := map[string]int{}
	for _, f := range s.files {
		inFolder[path.Dir(f.Path)]++
		score[f] /= math.Pow(float64(inFolder[path.Dir(f.Path)]), 0.25)
	}
	slices.SortStableFunc(s.files, byScore)
}

// symbols orders a file's declarations by how much others use them, then by how much code they hold.
func (s *sheet) symbols(f *facts.File) []*facts.Symbol {
	weight := map[string]float64{}
	for i, sym := range f.Declarations {
		end := f.Lines
		if i+1 < len(f.Declarations) {
			end = f.Declarations[i+1].Line
		}
		size := math.Log2(float64(2 + max(0, end-sym.Line)))
		owner, _, isMethod := strings.Cut(sym.FullName, ".")
		if isMethod {
			weight[owner] += size / 4
		}
		weight[sym.FullName] += size + 3*math.Log2(float64(1+s.used[[2]string{f.Path, sym.FullName}]))
		if !sym.Exported || sym.Kind == facts.Const || sym.Kind == facts.Var {
			weight[sym.FullName] -= 4
		}
	}
	seen := map[string]bool{}
	symbols := slices.DeleteFunc(slices.Clone(f.Declarations), func(sym *facts.Symbol) bool {
		again := seen[sym.FullName]
		seen[sym.FullName] = true
		return again
	})
	slices.SortStableFunc(symbols, func(a, b *facts.Symbol) int { return cmp.Compare(weight[b.Name], weight[a.Name]) })
	return symbols
}

// names lists a file's main declarations, without methods.
func (s *sheet) names(f *facts.File, limit int) string {
	var names []string
	for _, sym := range s.symbols(f) {
		if !strings.Contains(sym.FullName, ".") && len(names) < limit {
			names = append(names, plain.Line(sym.FullName))
		}
	}
	if names == nil {
		return ""
	}
	return " {" + strings.Join(names, ",") + "}"
}

// signatures gives the main declarations of the main files, more of them the higher the file ranks.
func (s *sheet) signatures(most int) (lines []string) {
	for i, f := range s.files[:min(len(s.files), 200)] {
		symbols := s.symbols(f)
		if i >= 8 {
			// Further down, a bare name adds nothing to the tree's.
			symbols = slices.DeleteFunc(symbols, func(sym *facts.Symbol) bool { return sym.Doc == "" })
		}
		symbols = symbols[:min(len(symbols), max(2, most-i/2))]
		slices.SortFunc(symbols, func(a, b *facts.Symbol) int { return a.Line - b.Line })
		text := s.short(f.Path)
		for _, sym := range symbols {
			text += fmt.Sprintf("\n%d: %s", sym.Line, plain.Shorten(plain.Line(cmp.Or(sym.Signature, sym.FullName)), 70))
			if sym.Doc != "" {
				text += " — " + plain.Shorten(plain.Line(sym.Doc), 90)
			}
		}
		if len(symbols) > 0 {
			lines = append(lines, text)
		}
	}
	return lines
}

// code gives the main files whole, where the project is so small that they fit within budget tokens.
func (s *sheet) code(budget int) (files []string) {
	total, shown := 0, 0
	for _, f := range s.files {
		total += f.Lines
	}
	if total*3 > budget {
		return nil
	}
	for _, f := range s.files {
		text := s.excerpt(f.Path, 1, f.Lines)
		if cost := agent.Tokens(text); cost <= budget {
			files, budget, shown = append(files, text), budget-cost, shown+f.Lines
		}
	}
	if 2*shown < total {
		return nil
	}
	return files
}

// excerpt gives lines of an indexed file with secrets removed, and every tenth line's number.
func (s *sheet) excerpt(name string, from, to int) string {
	text, err := s.v.Index.Text(name)
	if err != nil {
		return s.short(name) + " cannot be shown"
	}
	var b strings.Builder
	b.WriteString("--- " + s.short(name))
	n, numbered := 0, -10
	for line := range strings.Lines(text) {
		n++
		code := strings.TrimSpace(line)
		if n < from || n > to || code == "" {
			continue
		}
		b.WriteByte('\n')
		if n >= numbered+10 {
			fmt.Fprintf(&b, "%d:", n)
			numbered = n
		}
		indent := line[:strings.Index(line, code)]
		b.WriteString(strings.Repeat(" ", len(strings.ReplaceAll(indent, "\t", "  "))/2) + plain.Shorten(plain.Text(code), 200))
	}
	return b.String()
}
