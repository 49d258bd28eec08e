package brief

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/strs"
	"omm/internal/trace"
	"omm/scan/answer"
)

const codeLegend = ". Imports, closing brackets, logging and errors that are only passed on are left out; indentation shows the blocks\n"

const (
	// tokensPerLine is what a line of source takes on average, counting those that are left out.
	tokensPerLine = 8
	// maxCodeLine cuts data and minified text.
	maxCodeLine = 200
	// maxCommentLines is how much of a long comment or docstring is kept. Its start says what; the rest is mostly parameters.
	maxCommentLines = 4
	// maxHeader is the lines within which a file names its package.
	maxHeader = 60
)

// emptyLines say nothing that the indentation or the next line does not.
var emptyLines = []string{"end", "{", "@Override", "* {@inheritDoc}", "/// <summary>", "/// </summary>", "/// <inheritdoc />"}

// codeLine is a line that is worth its tokens, with those up to last that continue it.
type codeLine struct {
	number, last, indent int
	text                 string
	isComment            bool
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
	header, fields := licenceEnd(source), fieldLines(f)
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
		if !skip[i+1] && comment <= maxCommentLines && strings.Trim(line, "})];,*/\" ") != "" && !slices.Contains(emptyLines, line) && i >= header {
			indent := len(strings.ReplaceAll(raw[:strings.Index(raw, line[:1])], "\t", "    "))
			lines = appendLine(lines, codeLine{i + 1, i + 1, indent, plain.Shorten(strings.Join(strings.Fields(line), " "), maxCodeLine), comment > 0}, f.Language != "", fields)
		}
	}
	r.listings[f] = lines
	return lines, nil
}

// appendLine joins a line of code to the one that it continues, as a number and a line break cost as much as a short argument.
func appendLine(lines []codeLine, l codeLine, isCode bool, fields map[int]bool) []codeLine {
	if n := len(lines) - 1; isCode && n >= 0 {
		before := &lines[n]
		switch fits := !before.isComment && !l.isComment && len(before.text)+len(l.text) < maxCodeLine; {
		case fits && before.last+1 == l.number && answer.Continues(before.text, l.text):
			before.text, before.last = before.text+" "+l.text, l.last
			return lines
		case fits && fields[before.last] && fields[l.number] && before.indent == l.indent && !strs.ContainsAny(before.text, "//", "#"):
			before.text, before.last = strings.TrimSuffix(before.text, ";")+"; "+l.text, l.last
			return lines
		}
	}
	return append(lines, l)
}

// fieldLines marks the lines that declare a field of a type and nothing else.
func fieldLines(f *facts.File) map[int]bool {
	lines := map[int]bool{}
	for _, s := range f.Symbols {
		if s.Kind == facts.Field && s.Line == s.EndLine && s.Parent != nil && s.Parent.Line < s.Line && (s.Value == 0 || !isInFunction(f.Expr(s.Value))) {
			lines[s.Line] = true
		}
	}
	return lines
}

func isInFunction(e facts.Expr) bool { return e.In() != nil && e.In().Kind.IsFunction() }

// licenceEnd counts the lines of a licence at the top of a file.
func licenceEnd(source []string) int {
	end := slices.IndexFunc(source, func(line string) bool {
		return !strs.HasAnyPrefix(strings.TrimSpace(line), "//", "/*", "*", "#!", "# ") && line != "#"
	})
	if end > 0 && strs.ContainsAny(strings.Join(source[:end], " "), "Copyright", "SPDX-", "License") {
		return end
	}
	return 0
}

// noise marks the lines of a file's imports, and of the statements that only log or pass an error on.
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
	for line := range min(len(source), maxHeader) {
		if f.Language != "" && (source[line] == "import (" || strings.HasPrefix(source[line], "package ")) {
			statement(line + 1)
		}
	}
	for call := range f.Calls() {
		if name, _ := call.Callee().Dotted(); name != "" && trace.IsLogCall(call) && starts(call.Line(), name+"(") {
			was := skip[call.Line()]
			statement(call.Line())
			// A warning or an error says what goes wrong there.
			if strs.ContainsAny(strings.ToLower(call.CalledName()), "warn", "err", "exception", "critical") {
				skip[call.Line()] = was
			}
		}
	}
	for line := 1; line < len(source); line++ {
		if starts(line, "if err != nil {") && starts(line+1, "return ") && starts(line+2, "}") && !starts(line+2, "} else") && passesError().MatchString(source[line]) {
			skip[line], skip[line+1] = true, true
		}
	}
	return skip
}

// passesError matches a return of the error alone, wrapped or not.
var passesError = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`return (?:(?:nil|""|0|false), )*(?:err|fmt\.Errorf\(.*err\))\s*$`)
})
