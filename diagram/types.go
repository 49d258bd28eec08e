package diagram

import (
	"slices"
	"strings"
)

// otherTypes are the words that start Mermaid's other diagrams, without "-beta" or "-v2".
var otherTypes = [...]string{
	"architecture", "block", "C4Component", "C4Container", "C4Context", "C4Deployment", "C4Dynamic",
	"classDiagram", "cynefin", "eventmodeling", "gantt", "gitGraph", "info", "ishikawa",
	"journey", "kanban", "mindmap", "packet", "pie", "quadrantChart", "radar", "railroad", "railroad-abnf",
	"railroad-ebnf", "railroad-peg", "requirement", "requirementDiagram", "sankey",
	"stateDiagram", "swimlane", "timeline", "treemap", "treeView", "venn", "wardley", "xychart", "zenuml",
}

// Type returns the word that starts a diagram other than a flowchart, such as "sequenceDiagram".
func Type(text string) string {
	p := newParser(text, false)
	p.prepare()
	return typeOf(p.src.text)
}

func typeOf(prepared string) string {
	for strings.HasPrefix(prepared, "%%\n") {
		prepared = prepared[skipSpace(prepared, 2):]
	}
	for _, header := range []string{"sequenceDiagram", "erDiagram"} { // their own parsers judge what follows
		if strings.HasPrefix(prepared, header) {
			return header
		}
	}
	end := skip(prepared, 0, func(c byte) bool { return isWord(c) || c == '-' })
	word := prepared[:end]
	// A flowchart that lacks its header may start with a node called "info".
	if next := skipBlanks(prepared, end); oneOf(prepared, next, "[({-=") {
		return ""
	}
	if slices.Contains(otherTypes[:], strings.TrimSuffix(strings.TrimSuffix(word, "-beta"), "-v2")) {
		return word
	}
	return ""
}

// findC4 finds a word that makes Mermaid take a text for a C4 diagram wherever it stands.
func findC4(s string) int {
	for i := find(s, 0, "C4"); i >= 0; i = find(s, i+1, "C4") {
		if startsC4(s[i+2:]) {
			return i
		}
	}
	return -1
}

func startsC4(s string) bool {
	return slices.ContainsFunc([]string{"Container", "Component", "Dynamic", "Deployment"}, func(word string) bool {
		return strings.HasPrefix(s, word)
	})
}
