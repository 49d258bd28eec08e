package brief

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/graph"
	"omm/internal/plain"
	"omm/internal/query"
	"omm/internal/readme"
	"omm/internal/trace"
	"omm/scan/answer"
)

// Reader gives an agent the code that it asks for, and no line twice.
// Only files of the index within the focus can be read, so nothing ignored, secret or outside the repository.
type Reader struct {
	*sheet
	listings map[*facts.File][]codeLine
	seen     map[facts.Place]bool
	asked    []excerpt
	// ranks gives the place of each central function, from 1.
	ranks map[*facts.Symbol]int
}

// NewReader has shown nothing yet.
func NewReader(v *evidence.View) *Reader { return newReader(newSheet(v, archmap.Overall)) }

func newReader(s *sheet) *Reader {
	return &Reader{sheet: s, listings: map[*facts.File][]codeLine{}, seen: map[facts.Place]bool{}}
}

// everything gives all of the sheet's code, if that fits within budget tokens.
func (r *Reader) everything(budget int) (text string, fits bool) {
	var all []excerpt
	left := budget
	for _, file := range r.files {
		f := r.v.Index.File(file)
		if f.Role == facts.Generated {
			continue
		}
		if f.Lines > left { // not worth reading to find out
			return "", false
		}
		e, _ := r.excerpt(f, r.short(file), 1, f.Lines) // one that cannot be read is listed as skipped
		if left -= tokensOf(e.print()); left < 0 {
			return "", false
		}
		all = append(all, e)
	}
	for _, e := range all {
		if len(e.lines) > 0 {
			text += r.send(e, budget)
		}
	}
	return text, true
}

// tooLittle is the tokens below which a function says nothing.
const tooLittle = 150

// fewCentral is how far down the ranking a function is worth sending only because it fits.
const fewCentral = 30

// central gives the most central functions that have not been sent, as far as budget tokens go.
// Unless mayCut, it passes over those that are too long: the opening of one is mostly set-up, and the agent can ask for it.
func (r *Reader) central(budget int, mayCut bool) (text string) {
	const longFunction = 1400 // tokens; no function takes more, or more than a third of a large budget
	most := max(budget/3, min(budget, longFunction))
	for i, f := range r.sheet.central() {
		if budget < tooLittle || !mayCut && i >= fewCentral {
			break
		}
		e, err := r.symbolExcerpt(f)
		if e = r.unseen(e); err == nil && len(e.lines) > 2 && (tokensOf(e.print()) <= min(budget, most) || mayCut && budget >= most) {
			sent := r.send(e, min(budget, most))
			text, budget = text+sent, budget-tokensOf([]string{sent})
		}
	}
	return text
}

// TopUp spends what a round has left, where there will be no other: on what was cut, and then on central functions.
func (r *Reader) TopUp(budget int) (text string) {
	for _, e := range r.asked {
		if e = r.unseen(e); len(e.lines) > 0 && budget >= tooLittle {
			e.title += ", continued"
			e.isSequel = true
			sent := r.send(e, budget)
			text, budget = text+sent, budget-tokensOf([]string{sent})
		}
	}
	if central := r.central(budget, false); central != "" {
		text += "Not asked for, and central:\n" + central
	}
	return clean(text)
}

// maxReads is more than any budget has room for.
const maxReads = 60

// reading is the answer to one request, before it is cut to its share.
type reading struct {
	code  []excerpt
	lines []string
	size  int
	// isChosen is set for a function or a range, all of which was wanted. A file or a class is folded at less loss.
	isChosen bool
}

// Read answers requests within budget tokens. The short ones are whole, and the long ones share what is left, the first getting more.
func (r *Reader) Read(requests []string, budget int) string {
	var b strings.Builder
	if len(requests) > maxReads {
		fmt.Fprintf(&b, "--- only the first %d of the requests are read\n", maxReads)
		requests = requests[:maxReads]
	}
	readings := make([]reading, len(requests))
	for i, request := range requests {
		found, err := r.find(strings.TrimSpace(request))
		if err != nil {
			found = reading{lines: []string{"--- " + plain.Shorten(plain.Line(request), maxCodeLine) + " cannot be read: " + plain.Shorten(plain.Line(err.Error()), 2*maxCodeLine)}}
		}
		found.size = tokensOf(found.lines)
		for j, e := range found.code {
			found.code[j] = r.unseen(e)
			found.size += tokensOf(found.code[j].print())
		}
		readings[i] = found
	}
	spare := budget / constantsPart
	for i, share := range shares(readings, budget-spare) {
		// What the earlier ones left of their shares goes to the next that is cut.
		if share < readings[i].size {
			share, spare = share+spare-budget/constantsPart, budget/constantsPart
		}
		if lines := readings[i].lines; lines != nil {
			kept := lines[:max(1, len(fit(lines, share+len(lines))))]
			if b.WriteString(strings.Join(kept, "\n") + "\n"); len(kept) < len(lines) {
				fmt.Fprintf(&b, "[cut for room: %s]\n", plain.Count(len(lines)-len(kept), "more line"))
			}
		}
		for j, e := range readings[i].code {
			if e = r.unseen(e); len(e.lines) == 0 {
				if j == 0 {
					b.WriteString("--- " + e.title + " is shown above, or holds nothing\n")
				}
				continue
			}
			r.asked = append(r.asked, e)
			sent := r.send(e, share)
			share -= tokensOf([]string{sent})
			b.WriteString(sent)
		}
		if readings[i].code != nil {
			spare += max(0, share)
		}
	}
	b.WriteString(r.constants(min(spare, 2*budget/constantsPart)))
	return clean(b.String())
}

// shares gives each reading all that it needs, or else a part of the budget that falls with its place in the list.
func shares(readings []reading, budget int) []int {
	all := make([]int, len(readings))
	weight := func(i int) float64 {
		const forChosen = 2
		if readings[i].isChosen {
			return forChosen / float64(i+3)
		}
		return 1 / float64(i+3)
	}
	order := make([]int, len(readings))
	weights := 0.0
	for i := range order {
		order[i], weights = i, weights+weight(i)
	}
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Compare(float64(readings[a].size)/weight(a), float64(readings[b].size)/weight(b))
	})
	for _, i := range order {
		all[i] = min(readings[i].size, int(float64(budget)*weight(i)/weights+0.5))
		budget, weights = budget-all[i], weights-weight(i)
	}
	return all
}

func (r *Reader) find(request string) (reading, error) {
	verb, rest, _ := strings.Cut(request, ":")
	switch verb {
	case "search":
		return r.search(strings.TrimSpace(rest)), nil
	case "trace":
		return r.trace(strings.TrimSpace(rest))
	}
	name, isOutline := strings.CutSuffix(verb, "#")
	if source := answer.Resolve(r.v, archmap.Overall, name); source != "" {
		return r.file(source, rest, isOutline)
	}
	symbols, problem := answer.FindSymbol(r.v, archmap.Overall, request)
	if problem != "" {
		if file, _, ok := strings.Cut(request, "#"); ok {
			if f := r.v.Index.File(answer.Resolve(r.v, archmap.Overall, file)); f != nil && r.v.InFocus(f.Path) {
				problem += "; it has " + list(outline(f, 1, f.Lines), 12)
			}
		}
		return reading{}, errors.New(problem)
	}
	found := reading{isChosen: symbols[0].Kind.IsFunction()}
	for _, s := range symbols {
		e, err := r.symbolExcerpt(s)
		if err != nil {
			return found, err
		}
		found.code = append(found.code, e)
		if worker := r.wrapped(s, len(e.lines)); worker != nil && len(symbols) == 1 {
			e, _ = r.symbolExcerpt(worker) // one that cannot be read adds nothing
			return reading{code: append(found.code, e)}, nil
		}
	}
	// The longest of some overloads does the work.
	slices.SortStableFunc(found.code, func(a, b excerpt) int { return len(b.lines) - len(a.lines) })
	return found, nil
}

// wrapped is the function to which a short one leaves its work, or nil. There may be no round left to ask for it.
func (r *Reader) wrapped(s *facts.Symbol, lines int) (worker *facts.Symbol) {
	const maxWrapper, timesLonger = 12, 3
	if !s.Kind.IsFunction() || lines > maxWrapper {
		return nil
	}
	longest := timesLonger * (s.EndLine - s.Line + 1)
	for use := range graph.CallsOf(r.v.Index).Uses(s) {
		if to := use.To; to.Kind.IsFunction() && to.Name != "" && to.File.Mapped && r.v.InFocus(to.File.Path) && to.EndLine-to.Line >= longest {
			worker, longest = to, to.EndLine-to.Line
		}
	}
	return worker
}

func (r *Reader) file(source, span string, isOutline bool) (reading, error) {
	f := r.v.Index.File(source)
	if i := slices.IndexFunc(r.v.Index.Skipped, func(s facts.Skip) bool { return s.Path == strings.TrimSuffix(source, "/") }); i >= 0 && f == nil {
		return reading{}, errors.New(r.v.Index.Skipped[i].Reason)
	}
	switch {
	case strings.HasSuffix(source, "/") || strings.Contains(source, "*"):
		var names []string
		for _, file := range r.v.Mapped(source) {
			if r.v.InFocus(file) {
				names = append(names, strings.TrimPrefix(file, source)+summary(r.v.Index.File(file)))
			}
		}
		const forOthers = 150 // tokens; they are often pictures and styles
		var others []string
		for _, f := range r.others() {
			if rest, ok := strings.CutPrefix(f.Path, source); ok && isConfiguration(f) {
				others = slices.Insert(others, 0, plain.Line(rest))
			} else if ok {
				others = append(others, plain.Line(rest))
			}
		}
		names = append(names, oneLine(others, forOthers)...)
		return reading{lines: append([]string{"--- " + r.short(source) + " is a folder"}, names...)}, nil
	case !r.v.InFocus(f.Path):
		return reading{}, errors.New("it lies outside the focus")
	case isOutline:
		return reading{lines: append([]string{"--- outline of " + r.short(f.Path)}, outline(f, 1, f.Lines)...)}, nil
	}
	first, last, _ := strings.Cut(span, "-")
	from, _ := strconv.Atoi(strings.TrimSpace(first))
	to, _ := strconv.Atoi(strings.TrimSpace(last))
	e, err := r.excerpt(f, r.short(f.Path), from, cmp.Or(to, math.MaxInt))
	if err == nil && len(e.lines) == 0 && span != "" {
		err = fmt.Errorf("there is nothing in those lines of %s", r.short(f.Path))
	}
	return reading{code: []excerpt{e}, isChosen: span != ""}, err
}

// summary gives a file's length, and what its own comment or that of its longest declaration says, or else the names of the longest.
func summary(f *facts.File) string {
	const maxDoc, named = 110, 3
	longest := slices.SortedStableFunc(slices.Values(f.Declarations), func(a, b *facts.Symbol) int { return b.EndLine - b.Line - a.EndLine + a.Line })
	doc := f.Doc
	if i := slices.IndexFunc(longest, func(s *facts.Symbol) bool { return s.Doc != "" && s.Kind.IsType() }); doc == "" && i >= 0 {
		doc = longest[i].Doc
	}
	var names []string
	for _, s := range longest[:min(len(longest), named)] {
		names = append(names, s.Name)
	}
	return plain.Line(fmt.Sprintf("(%d) %s", f.Lines, cmp.Or(plain.Shorten(doc, maxDoc), strings.Join(names, " "))))
}

// search gives the best hits and, for a symbol, its callers.
func (r *Reader) search(words string) reading {
	const hits, callers = 8, 8
	lines := []string{"--- search: " + plain.Line(words)}
	for _, h := range query.Search(r.v, words, 3*hits) {
		if f := r.v.Index.File(h.File); f != nil && h.Line > 0 && f.Role != facts.Generated && r.v.InFocus(h.File) && len(lines) <= hits {
			lines = append(lines, plain.Line(fmt.Sprintf("%s:%d %s %s", r.name(h.File), h.Line, h.Title, plain.Shorten(h.Text, 80))))
		}
	}
	if symbols, _ := answer.FindSymbol(r.v, archmap.Overall, words); symbols != nil {
		var users []string
		for _, use := range graph.CallsOf(r.v.Index).Users(symbols[0]) {
			if in := use.At.In().Named(); in != nil && in.File.Mapped && r.v.InFocus(in.File.Path) && !slices.Contains(users, r.address(in)) {
				users = append(users, r.address(in))
			}
		}
		if e, err := r.symbolExcerpt(symbols[0]); err == nil && len(e.lines) <= hits {
			lines = e.print() // a constant or a short function is the whole answer
		}
		lines = append(lines, "used by: "+cmp.Or(list(users, callers), "nothing"))
	}
	if lines = append(lines, r.grep(words, hits)...); len(lines) == 1 {
		lines = append(lines, "nothing matches")
	}
	return reading{lines: lines}
}

// grep gives the first lines that hold some text, the product's before those of tests, configuration and READMEs. It matches what a read would show, so never a secret.
func (r *Reader) grep(text string, most int) (found []string) {
	const perFile = 2
	for _, mapped := range []bool{true, false} {
		for _, f := range r.v.Index.Files {
			if f.Mapped != mapped || f.Language == "" && !isConfiguration(f) && !readme.Is(f.Path) || f.Role == facts.Generated || text == "" || len(found) >= most || !r.v.InFocus(f.Path) {
				continue
			}
			if source, _ := r.v.Index.Text(f.Path); !strings.Contains(source, text) {
				continue
			}
			lines, _ := r.listing(f) // it has just been read
			lines = slices.DeleteFunc(slices.Clone(lines), func(l codeLine) bool { return !strings.Contains(l.text, text) })
			for _, l := range lines[:min(len(lines), perFile)] {
				found = append(found, fmt.Sprintf("%s:%d %s", r.short(f.Path), l.number, l.text))
			}
		}
	}
	return found
}

func (r *Reader) trace(name string) (reading, error) {
	if symbols, _ := answer.FindSymbol(r.v, archmap.Overall, name); symbols != nil {
		name = evidence.Address(symbols[0])
	}
	t, err := query.TraceFrom(r.v.Index, name, trace.Options{})
	if err != nil && len(r.v.Map.Elements[archmap.Overall].Meta.Focus) > 0 || err == nil && !r.v.InFocus(t.Steps[0].File) {
		return reading{}, errors.New("nothing within the focus has that name")
	} else if err != nil {
		return reading{}, err
	}
	return reading{lines: append([]string{"--- trace"}, r.traceLines(t.Trace)...)}, nil
}
