package answer

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/plain"
	"omm/internal/strs"
	"omm/internal/words"
)

const (
	// A shorter quote would be found in any file.
	minQuote = 8
	maxQuote = 200
	// A shorter name would be found in any line.
	minName = 3
	// maxCitedLines is how far a cited range may run, and maxStatement how far the lines that continue it.
	maxCitedLines, maxStatement = 6, 24
)

// cited checks "path:line" or "path:line: quote". The line stands in a file of one end, or in a manifest, and names the other end.
func (p *prover) cited(from, to *end, cite string) proof {
	name, rest, _ := strings.Cut(strings.TrimSpace(cite), ":")
	file := Resolve(p.v, archmap.Overall, name)
	if p.v.Index.File(file) == nil || !p.v.InFocus(file) {
		return proof{problem: "there is no file " + name}
	}
	passage, text, problem := p.passage(file, name, rest)
	if problem != "" {
		return proof{problem: problem}
	}
	var far []*end
	f := p.v.Index.File(file)
	owns := func(e *end) bool { return e.touches(file) || evidence.NewMatcher(e.sources).Owner(file) == 0 }
	if owns(from) || f.Role == facts.Other || p.ofStates {
		far = append(far, to)
	}
	// A line of the far end may say who calls it, unless that is code, whose call would then run the other way.
	if owns(to) && !from.hasCode() {
		far = append(far, from)
	}
	if far == nil && owns(to) {
		return proof{problem: name + " belongs to " + to.id + "; cite the line of " + from.id + " that sets it off"}
	} else if far == nil {
		return proof{problem: name + " belongs to neither end"}
	}
	if in := symbolAround(f, passage.Line); p.isFlow && in != nil && p.isDead(in) {
		return proof{problem: "nothing but tests reaches " + evidence.Address(in)}
	}
	for _, e := range far {
		if known, ok := p.names(e, from, f, passage, text); ok {
			return proof{Citation: evidence.Cite(p.v.Index, archmap.Citation{File: file}, passage, known...), holds: true}
		}
	}
	if known := p.enters(to, f, passage, text); known != nil {
		return proof{Citation: evidence.Cite(p.v.Index, archmap.Citation{File: file}, passage, known...), holds: true}
	}
	return proof{problem: "the cited line does not name " + far[0].id}
}

// mayBe reports whether a name is bound to an end's symbol, if only through an interface.
func (p *prover) mayBe(name facts.Expr, e *end) bool {
	return slices.ContainsFunc(slices.Collect(p.graph.Targets(name)), func(use graph.Use) bool { return e.has(p.graph, use.To) })
}

// passage finds the lines that "12", "12-14" or "12: quote" means in a file, and their text.
func (p *prover) passage(file, name, rest string) (passage evidence.Passage, text, problem string) {
	span, quote, _ := strings.Cut(rest, ":")
	if strings.Trim(span, "0123456789- ") != "" {
		span, quote = "", rest
	}
	first, last, _ := strings.Cut(strings.TrimSpace(span), "-")
	passage.Line, _ = strconv.Atoi(first)
	passage.Last, _ = strconv.Atoi(last)
	if quote = strings.TrimRight(plain.Line(quote), "…"); quote != "" || span == "" {
		if n := utf8.RuneCountInString(quote); n < minQuote {
			return passage, "", "the quote is too short to show anything"
		} else if n > maxQuote {
			quote = string([]rune(quote)[:maxQuote])
		}
		var ok bool
		if passage, ok = evidence.FindQuote(p.v.Index, file, quote); !ok {
			return passage, "", "the quote is not in " + name
		}
	}
	source, _ := p.v.Index.Text(file) // one that cannot be read has no lines
	lines := strings.Split(source, "\n")
	if passage.Line < 1 || passage.Line > len(lines) {
		return passage, "", name + " has no such line"
	}
	passage.Last = min(max(passage.Last, passage.Line), passage.Line+maxCitedLines, len(lines))
	for passage.Last < min(len(lines), passage.Line+maxStatement) && Continues(strings.TrimSpace(lines[passage.Last-1]), strings.TrimSpace(lines[passage.Last])) {
		passage.Last++
	}
	return passage, strings.Join(lines[passage.Line-1:passage.Last], "\n"), ""
}

// Continues reports whether a line goes on with the list or the chain of the one before it.
// A brief prints such lines as one, so a cite of the first means them all.
func Continues(before, line string) bool {
	if before == "" || line == "" || strings.ContainsAny(line[len(line)-1:], "{:") && line[0] != ')' {
		return false
	}
	end := before[len(before)-1:]
	return strings.ContainsAny(end, ",([") || end == "{" && strings.HasSuffix(line, ",") || strs.HasAnyPrefix(line, "&& ", "|| ") || len(line) > 1 && line[0] == '.' && strs.IsWordByte(line[1])
}

func symbolAround(f *facts.File, line int) (found *facts.Symbol) {
	for _, s := range f.Symbols {
		if s.Line <= line && line <= s.EndLine && s.Kind.IsFunction() && s.Name != "" {
			found = s
		}
	}
	return found
}

// vagueWords are in many nodes' titles and many lines, and tell of neither.
var vagueWords = strings.Fields("the and for api app core main service services server client system data external src lib index init utils handler")

// names reports whether a cited text names an end, and gives the words by which it does.
func (p *prover) names(e, from *end, f *facts.File, at evidence.Passage, text string) (known []string, ok bool) {
	inLine := map[string]bool{}
	for i := 0; i < len(text); i++ {
		if end := strs.WordEnd(text, i); end > i {
			inLine[text[i:end]], i = true, end
		}
	}
	// A name that the parser has bound to something else is only a namesake.
	for x := range f.All() {
		if x.Line() < at.Line || x.Line() > at.Last {
			continue
		}
		ok = ok || x.IsCall() && (p.mayReach(x, from, e) || p.callsOneThatMay(x, from, e) || e != from && p.mayCall(x, e))
		if target := x.Target(); (x.Op() == facts.Name || x.Op() == facts.Member) && target != nil && !p.mayBe(x, e) {
			delete(inLine, x.Name())
		}
	}
	for _, s := range e.code(p.graph) {
		if len(s.Name) >= minName && inLine[s.Name] && !s.Is(facts.InFunction) && (s.Kind != facts.Field || len(e.symbols) > 0) && (s.File != f || len(e.symbols) > 0) {
			known = append(known, s.Name)
		}
	}
	called := slices.Concat(e.services, e.packages, []string{e.id, e.title})
	for _, source := range slices.Concat(e.sources, e.files) {
		if !from.touches(source) {
			called = append(called, strs.FirstPart(path.Base(strings.TrimRight(source, "/*"))))
		}
	}
	// Something outside, or a state, has no other name than its node's.
	if !e.hasCode() || e.touches(f.Path) {
		called = slices.AppendSeq(called, words.Split(e.id+" "+e.title))
	}
	for _, name := range called {
		// A state such as "up" is too short to be told but in quotes or capitals.
		isSpelled := name != "" && strs.ContainsAny(text, `"`+name+`"`, "'"+name+"'") || len(name) > 1 && len(name) < minName && inLine[strings.ToUpper(name)]
		if isSpelled || len(name) >= minName && !slices.Contains(vagueWords, strings.ToLower(name)) && hasWords(text, name) {
			known = append(known, name)
		}
	}
	return known, ok || known != nil
}

// hasWords reports whether some words of a text, run together, start with a name: "sqlite3" and "CART_SERVICE_ADDR" do, and "syntax" does not with "tax".
// Another form of the word does too: "archive" names the state "archived".
func hasWords(text, name string) bool {
	const maxWords = 4 // of one name
	all, name := words.Lower(text), words.Fold(name)
	for i := range all {
		if strings.HasPrefix(strings.Join(all[i:min(len(all), i+maxWords)], ""), name) || words.Stem(all[i]) == words.Stem(name) {
			return true
		}
	}
	return false
}
