package brief

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"omm/internal/agent"
	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/strs"
	"omm/internal/trace"
)

const codeLegend = ". Imports, blank lines, closing brackets and logging are left out; indentation shows the blocks\n"

const (
	// tokensPerLine is what a line of source takes on average, counting those that are left out.
	tokensPerLine = 8
	// maxCodeLine cuts data and minified text.
	maxCodeLine = 200
	// maxCommentLines is how much of a long comment or docstring is kept. Its start says what; the rest is mostly parameters.
	maxCommentLines = 4
)

// codeLine is a line that is worth its tokens.
type codeLine struct {
	number, indent int
	text           string
}

// listing gives the lines of a file that tell something, in order.
func (r *Reader) listing(f *facts.File) ([]codeLine, error) {
	if lines, ok := r.listings[f]; ok {
		return lines, nil
	}
	text, err := r.v.Index.Text(f.Path)
	if err != nil {
		return nil, err
	}
	source := strings.Split(text, "\n")
	var lines []codeLine
	skip, comment, inString, inDocstring := noise(f, source), 0, false, false
	for i, raw := range source {
		line := strings.TrimSpace(raw)
		wasInDocstring := inDocstring
		if f.Language == "python" && strings.Count(line, `"""`)%2 == 1 {
			inString = !inString
			inDocstring = inString && strs.HasAnyPrefix(line, `"""`, `r"""`)
		}
		if f.Language != "" && (wasInDocstring || inDocstring || strs.HasAnyPrefix(line, "//", "/*", "* ", "# ") || line == "*") {
			comment++
		} else if line != "" {
			comment = 0
		}
		if !skip[i+1] && comment <= maxCommentLines && strings.Trim(line, "})];,*/\" ") != "" && line != "end" && line != "{" && (comment == 0 || !strs.ContainsAny(line, "Copyright", "SPDX-", "License")) {
			indent := len(strings.ReplaceAll(raw[:strings.Index(raw, line[:1])], "\t", "    "))
			lines = append(lines, codeLine{i + 1, indent, plain.Shorten(strings.Join(strings.Fields(line), " "), maxCodeLine)})
		}
	}
	r.listings[f] = lines
	return lines, nil
}

// noise marks the lines of a file's imports and of the statements that only log.
func noise(f *facts.File, source []string) map[int]bool {
	skip := map[int]bool{}
	statement := func(line int) {
		for depth := 0; line <= len(source) && len(skip) < len(source); line++ {
			text := source[line-1]
			skip[line] = true
			if depth += strings.Count(text, "(") + strings.Count(text, "{") - strings.Count(text, ")") - strings.Count(text, "}"); depth <= 0 {
				return
			}
		}
	}
	starts := func(line int, prefixes ...string) bool {
		return line <= len(source) && line > 0 && strs.HasAnyPrefix(strings.TrimSpace(source[line-1]), prefixes...)
	}
	for _, im := range f.Imports {
		if !im.Implicit && !im.InBody && starts(im.Line, "import ", "from ", "use ", "using ", "#include", `"`) {
			statement(im.Line)
		}
	}
	for call := range f.Calls() {
		// A warning or an error says what goes wrong there.
		name, _ := call.Callee().Dotted()
		if name != "" && trace.IsLogCall(call) && starts(call.Line(), name+"(") && !strs.ContainsAny(strings.ToLower(call.CalledName()), "warn", "err", "exception", "critical") {
			statement(call.Line())
		} else if name != "" && trace.IsLogCall(call) && starts(call.Line(), name+"(") {
			was := skip[call.Line()]
			statement(call.Line())
			skip[call.Line()] = was
		}
	}
	return skip
}

// excerpt is some lines of a file that were asked for.
type excerpt struct {
	file  *facts.File
	title string
	lines []codeLine
}

func (r *Reader) excerpt(f *facts.File, title string, from, to int) (excerpt, error) {
	lines, err := r.listing(f)
	return excerpt{f, title, slices.DeleteFunc(slices.Clone(lines), func(l codeLine) bool { return l.number < from || l.number > to })}, err
}

// symbolExcerpt has a declaration with the comment and the annotations above it.
func (r *Reader) symbolExcerpt(s *facts.Symbol) (excerpt, error) {
	lines, _ := r.listing(s.File)
	from := s.Line
	for _, l := range slices.Backward(lines) {
		if l.number < from && l.number >= from-maxCommentLines && strs.HasAnyPrefix(l.text, "//", "/*", "*", "#", "@", "[") {
			from = l.number
		} else if l.number < from {
			break
		}
	}
	return r.excerpt(s.File, r.address(s), from, s.EndLine)
}

// unseen drops the lines that have been sent.
func (r *Reader) unseen(e excerpt) excerpt {
	e.lines = slices.DeleteFunc(slices.Clone(e.lines), func(l codeLine) bool { return r.seen[facts.Place{File: e.file.Path, Line: l.number}] })
	return e
}

// print gives an excerpt's lines with their numbers, and one space for each level of indentation.
func (e excerpt) print() []string {
	lines, levels := []string{"--- " + e.title}, []int{}
	for _, l := range e.lines {
		for len(levels) > 0 && levels[len(levels)-1] >= l.indent {
			levels = levels[:len(levels)-1]
		}
		levels = append(levels, l.indent)
		lines = append(lines, fmt.Sprint(l.number, strings.Repeat(" ", len(levels)), l.text))
	}
	return lines
}

func tokensOf(lines []string) int { return agent.Tokens(strings.Join(lines, "\n")) + len(lines)/2 }

// send gives as much of an excerpt as fits within budget tokens, and says what is cut.
func (r *Reader) send(e excerpt, budget int) string {
	const forNotice = 50
	lines := e.print()
	if tokensOf(lines) > budget {
		kept := max(1, len(fit(lines, budget-forNotice)))
		if kept <= len(e.lines) {
			first, last := e.lines[kept-1].number, e.lines[len(e.lines)-1].number
			lines = append(lines[:kept], strings.TrimSpace(fmt.Sprintf("[cut for room: lines %d-%d] %s", first, last, cmp.Or(oneLine(outline(e.file, first, last), forNotice)...))))
			e.lines = e.lines[:kept-1]
		}
	}
	for _, l := range e.lines {
		r.seen[facts.Place{File: e.file.Path, Line: l.number}] = true
	}
	return strings.Join(lines, "\n") + "\n"
}

// outline lists the functions and types that start between two lines, with their spans.
func outline(f *facts.File, from, to int) (items []string) {
	for _, s := range f.Symbols {
		if (s.Kind.IsFunction() || s.Kind.IsType() || s.EndLine > s.Line+2) && s.Name != "" && s.Kind != facts.Extension && !s.Is(facts.InFunction) && from <= s.Line && s.Line <= to {
			items = append(items, fmt.Sprintf("%s:%d-%d", plain.Line(s.FullName), s.Line, s.EndLine))
		}
	}
	return items
}
