package cmd

import (
	"fmt"
	"io"
	"strings"

	"github.com/rivo/uniseg"

	"omm/internal/finding"
	"omm/internal/plain"
)

// printFindings writes each finding as oh-my-mermaid does, and under it its place, source line and remedy.
func printFindings(w io.Writer, findings []finding.Finding) {
	writeFindings(w, w, findings)
}

// writeFindings is printFindings into a buffer, with the colours that suit the stream behind it.
func writeFindings(w, stream io.Writer, findings []finding.Finding) {
	for _, f := range findings {
		colour, line := yellow, ""
		if f.Level == finding.Error {
			colour = red
		}
		if f.Line > 0 {
			line = fmt.Sprintf(" line %d:", f.Line)
		}
		fmt.Fprintf(w, "  %s [%s]%s %s\n", paint(stream, colour, f.Level), f.Rule, line, plain.Line(f.Message))
		if f.File != "" {
			fmt.Fprintf(w, "    %s\n", paint(stream, dim, placeOf(f)))
		}
		if source := sourceText(f.Source); strings.TrimSpace(source) != "" {
			fmt.Fprintf(w, "    | %s\n", source)
			if runes := []rune(f.Source); 0 < f.Caret && f.Caret <= len(runes)+1 {
				indent := uniseg.StringWidth(sourceText(string(runes[:f.Caret-1])))
				fmt.Fprintf(w, "    | %s%s\n", strings.Repeat(" ", indent), paint(stream, colour, "^"))
			}
		}
		if f.Fix != "" {
			fmt.Fprintf(w, "    fix: %s\n", plain.Line(f.Fix))
		}
	}
}

// sourceText is a source line as it is shown, with one column for a tab.
func sourceText(line string) string {
	return plain.Text(strings.NewReplacer("\t", " ", "\n", " ").Replace(line))
}

// placeOf is file:line:column, which editors and terminals can open.
func placeOf(f finding.Finding) string {
	place := plain.Line(f.File)
	if f.Line > 0 {
		place += fmt.Sprint(":", f.Line)
		if f.Column > 0 {
			place += fmt.Sprint(":", f.Column)
		}
	}
	return place
}

// tally counts findings in words: "1 error, 2 warnings".
func tally(findings []finding.Finding) string {
	errors, warnings := finding.Count(findings)
	var parts []string
	if errors > 0 {
		parts = append(parts, plain.Count(errors, "error"))
	}
	if warnings > 0 {
		parts = append(parts, plain.Count(warnings, "warning"))
	}
	return strings.Join(parts, ", ")
}

// failOn ends a command with exit code 1 if there are errors or, when strict, any findings.
func failOn(findings []finding.Finding, strict bool) error {
	if errors, warnings := finding.Count(findings); errors > 0 || strict && warnings > 0 {
		return exitFailed
	}
	return nil
}
