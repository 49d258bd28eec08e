// Package oracle compares omm's parsers with what the real Mermaid made of the same texts.
// The tests and the benchmark use it; omm itself does not.
package oracle

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"omm/diagram"
)

// Row is a text with Mermaid's answer, as e2e/oracle.mjs writes it.
type Row struct {
	ID    string `json:"id"`
	Text  string `json:"text"`
	Valid bool   `json:"valid"`
	Type  string `json:"type"`
	Error string `json:"error"`
	Nodes []struct {
		ID    string `json:"id"`
		Label string `json:"label"`
	} `json:"nodes"`
	Edges []struct {
		From  string `json:"from"`
		To    string `json:"to"`
		Label string `json:"label"`
	} `json:"edges"`
	Subgraphs []struct {
		ID    string   `json:"id"`
		Title string   `json:"title"`
		Nodes []string `json:"nodes"`
	} `json:"subgraphs"`
	Items [][]string `json:"items"`
}

// ReadFiles reads rows, one JSON object a line.
func ReadFiles(paths ...string) (rows []Row, err error) {
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		more, err := read(bytes.NewReader(data))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		rows = append(rows, more...)
	}
	return rows, nil
}

// Texts returns the rows' texts.
func Texts(rows []Row) (texts []string) {
	for _, row := range rows {
		texts = append(texts, row.Text)
	}
	return texts
}

func read(r io.Reader) (rows []Row, err error) {
	for dec := json.NewDecoder(r); dec.More(); {
		var row Row
		if err := dec.Decode(&row); err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// Ask runs mermaid, a command that starts oracle.mjs, on the texts.
func Ask(mermaid *exec.Cmd, texts []string) ([]Row, error) {
	var in, out, log bytes.Buffer
	for i, text := range texts {
		if err := json.NewEncoder(&in).Encode(map[string]string{"id": fmt.Sprint(i), "text": text}); err != nil {
			return nil, err
		}
	}
	mermaid.Stdin, mermaid.Stdout, mermaid.Stderr = &in, &out, &log
	if err := mermaid.Run(); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, log.Bytes()[max(0, log.Len()-2000):])
	}
	return read(&out)
}

// Verdict says how Parse's verdict on the row's text differs from Mermaid's, or returns "".
// A text that omm leaves unchecked agrees if Mermaid too took it for another type of diagram.
func (r Row) Verdict() string {
	f, errs := diagram.Parse(r.Text)
	unchecked := f == nil
	if l := languageOf(r.Text); l.read != nil {
		_, errs = l.read(r.Text)
		unchecked = false
	}
	switch {
	case unchecked && r.Type != "flowchart" && (r.Type != "" || r.Valid && len(r.Nodes) == 0):
	case unchecked:
		return "omm takes it for another type of diagram"
	case r.Valid && len(errs) > 0:
		return "only omm rejects it: " + errs[0].Error()
	case !r.Valid && len(errs) == 0:
		return "only Mermaid rejects it: " + r.Error
	}
	return ""
}

// Differs is Verdict, and then compares the content: a flowchart's nodes, edges and subgraphs with
// their labels, or another diagram's items.
func (r Row) Differs() string {
	if verdict := r.Verdict(); verdict != "" || !r.Valid {
		return verdict
	}
	if l := languageOf(r.Text); l.read != nil && r.Items != nil {
		items, _ := l.read(r.Text)
		return firstDifference(spell(items, false), spell(r.Items, true))
	}
	f, _ := diagram.ParseAsDrawn(r.Text)
	if f == nil {
		return ""
	}
	// Mermaid's answer does not tell which labels are Markdown.
	markdown := strings.Contains(r.Text, "\"`") || strings.Contains(r.Text, "@{")
	var ours, theirs []string
	add := func(list *[]string, what, label string) {
		if markdown {
			label = strings.NewReplacer("*", "", "_", "").Replace(label)
		}
		*list = append(*list, fmt.Sprintf("%s %q", what, strings.Fields(strings.ReplaceAll(label, "\uFEFF", " "))))
	}
	known := map[string]bool{}
	for _, n := range f.AllNodes() {
		add(&ours, "node "+n.ID, n.Label)
		known[n.ID] = true
	}
	for _, e := range f.Edges {
		add(&ours, "edge "+e.From+" "+e.To, e.Label)
		known[e.From], known[e.To] = true, true
	}
	for _, s := range f.Subgraphs {
		known[s.ID] = true
	}
	// Mermaid lists a stray ";" and an accTitle among the members, and a subgraph inside itself.
	members := func(id string, ids []string) string {
		ids = slices.DeleteFunc(slices.Clone(ids), func(member string) bool { return !known[member] || member == id })
		slices.Sort(ids)
		return fmt.Sprint("subgraph ", id, ids)
	}
	for _, s := range f.Subgraphs {
		add(&ours, members(s.ID, s.Members), s.Title)
	}
	for _, n := range r.Nodes {
		add(&theirs, "node "+n.ID, visible(n.Label))
	}
	for _, e := range r.Edges {
		add(&theirs, "edge "+e.From+" "+e.To, visible(e.Label))
	}
	for _, s := range r.Subgraphs {
		add(&theirs, members(s.ID, s.Nodes), visible(s.Title))
	}
	return firstDifference(ours, theirs)
}

func firstDifference(ours, theirs []string) string {
	for i := range max(len(ours), len(theirs)) {
		if a, b := at(ours, i), at(theirs, i); a != b {
			return fmt.Sprintf("omm has %s where Mermaid has %s", a, b)
		}
	}
	return ""
}

func at(list []string, i int) string {
	if i < len(list) {
		return list[i]
	}
	return "nothing"
}

var (
	lineBreak = regexp.MustCompile(`(?i)<br\b[^>]*>`)
	htmlTag   = regexp.MustCompile(`</?[a-zA-Z]("[^"]*"|[^">])*>`)
)

// visible is the text of a label as Mermaid holds it, in HTML.
func visible(label string) string {
	if strings.Count(label, "$$") < 2 {
		label = strings.ReplaceAll(label, `\n`, "\n")
	}
	return html.UnescapeString(htmlTag.ReplaceAllString(lineBreak.ReplaceAllString(label, "\n"), ""))
}
