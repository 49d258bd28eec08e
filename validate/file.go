package validate

import (
	"path"
	"strings"

	"omm/diagram"
	"omm/internal/archmap"
	"omm/internal/finding"
)

// IsFile tells whether a name is that of a diagram or of a Markdown page.
func IsFile(name string) bool {
	return isDiagram(name) || isMarkdown(name)
}

func isDiagram(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".mmd" || ext == ".mermaid"
}

func isMarkdown(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".md" || ext == ".markdown" || ext == ".mdx"
}

// File checks a diagram, or those in a Markdown page, and tells how many there are.
// The conventions of a map do not bind a file outside it.
func File(name, data string) (findings []finding.Finding, diagrams int) {
	switch text, err := archmap.Decode(data); {
	case err != nil:
		findings = []finding.Finding{brokenFile(archmap.Problem{Message: err.Error()})}
	case isMarkdown(name):
		findings, diagrams = checkMarkdown(text)
	case archmap.Conflicted(text):
		marker := strings.Index(text, "<<<<<<<")
		findings = []finding.Finding{brokenFile(archmap.Problem{
			Line: 1 + strings.Count(text[:marker], "\n"), Source: text[marker:], Conflict: true,
			Message: "holds merge markers; keep one side of each conflict",
		})}
	default:
		findings, diagrams = checkText(text, nil, nil), 1
	}
	sortByPlace(findings)
	return inFile(findings, "", name), diagrams
}

// FixFile fixes a file's text, with its line ends and BOM as they are, and returns what it repaired.
func FixFile(name, text string) (string, []finding.Finding) {
	if archmap.Conflicted(text) {
		return text, nil
	}
	body := strings.TrimLeft(text, "\uFEFF")
	bom := text[:len(text)-len(body)]
	if isMarkdown(name) {
		body, fixed := fixMarkdown(body)
		return bom + body, inFile(fixed, "", name)
	}
	repaired := diagram.Repair(body, nil)
	return bom + repaired.Text, inFile(repairFindings(repaired), "", name)
}

func inFile(findings []finding.Finding, element, file string) []finding.Finding {
	for i := range findings {
		findings[i].Element, findings[i].File = element, file
	}
	return findings
}
