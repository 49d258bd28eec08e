package cmd

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"omm/internal/plain"
	"omm/internal/strs"
	"omm/scan"
)

// shownFindings is how many findings a command lists beside its result, so that the result stays on the screen.
const shownFindings = 5

func (a *app) printReceipt(opts scan.Options, r *scan.Receipt) {
	verb := "Up to date:"
	switch {
	case opts.DryRun:
		verb = "Would map"
	case r.Changed:
		verb = "Mapped"
	case r.Stopped != "":
		verb = "Unchanged:"
	}
	where := ""
	if len(r.Focus) > 0 {
		where = " under " + plain.Line(strings.Join(r.Focus, ", "))
	}
	fmt.Fprintf(a.out, "%s %s%s in %s and %s.\n", paint(a.out, bold, verb),
		plain.Count(r.Files, "source file"), where, plain.Count(r.Elements, "element"), plain.Count(r.Diagrams, "diagram"))
	for _, step := range r.Plan {
		fmt.Fprintf(a.out, "Plan: ask %s to %s.\n", r.Agent, plain.Line(step))
	}
	fmt.Fprintln(a.out, spending(r, opts.DryRun))
	if len(r.Dropped) > 0 {
		fmt.Fprintf(a.out, "Dropped %s that the code does not support, or that came in the wrong form:\n", plain.Count(len(r.Dropped), "claim"))
		for _, f := range r.Dropped[:min(len(r.Dropped), shownFindings)] {
			fmt.Fprintf(a.out, "  %s\n", f)
		}
	}
	for _, notice := range r.Notices {
		style := dim
		if strings.HasPrefix(notice, scan.Warning) {
			style = bold
		}
		fmt.Fprintln(a.out, paint(a.out, style, notice))
	}
	if opts.DryRun {
		fmt.Fprintln(a.out, "Nothing was sent or written. Next: the same command without --dry-run")
		return
	}
	fmt.Fprintln(a.out, "Next:", paint(a.out, cyan, "omm "+directoryFlag(opts.Root)+"view"))
}

func spending(r *scan.Receipt, estimate bool) string {
	switch {
	case r.Agent == "" && r.AgentDiagrams == 0:
		return "No agent: 0 tokens, $0. For names and text by a model, see `omm doctor`."
	case r.Agent == "":
		return "No agent: 0 tokens, $0."
	case r.Requests == 0:
		return "No request to " + r.Agent + ": 0 tokens, $0."
	}
	cost, about := "cost unknown", ""
	if r.CostUSD != nil {
		rounded, _ := strconv.ParseFloat(fmt.Sprintf("%.3g", *r.CostUSD), 64)
		cost = "$" + strconv.FormatFloat(rounded, 'f', -1, 64) // a cheap model's cost would get an exponent
	}
	if estimate {
		about = "about "
	}
	return fmt.Sprintf("%s to %s: %s%s (%s in, %s out), %s.", plain.Count(r.Requests, "request"), r.Agent, about,
		plain.Count(r.InputTokens+r.OutputTokens, "token"), plain.Number(r.InputTokens), plain.Number(r.OutputTokens), cost)
}

// directoryFlag is what a command typed here needs to reach root.
func directoryFlag(root string) string {
	here, _ := os.Getwd()
	if up, err := filepath.Rel(root, here); err == nil && filepath.IsLocal(up) {
		return ""
	}
	if down, err := filepath.Rel(here, root); err == nil && filepath.IsLocal(down) {
		root = down
	}
	return "-C " + shellWord(root) + " "
}

// shellWord quotes text for a command that the user or an agent will paste.
func shellWord(text string) string {
	return strs.ShellQuote(strings.ReplaceAll(plain.Text(text), "\n", " "))
}
