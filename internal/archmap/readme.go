package archmap

import (
	"slices"
	"strings"

	"omm/internal/set"
)

// OwnReadme reports whether README.md is a person's page rather than omm's with edits:
// fewer than half of the lines that omm wrote are left. Update leaves such a page alone.
func (m *Map) OwnReadme() bool {
	if m.ReadmeAuthor() != Person {
		return false
	}
	written, present := set.Words(m.Top.Meta.Written[ReadmeField].Hash), set.Words(hashLines(m.Top.Fields[ReadmeField]))
	delete(written, hashLines(""))
	left := 0
	for hash := range written {
		if present[hash] {
			left++
		}
	}
	return left == 0 || 2*left < len(written)
}

// updateReadme writes a new page into top, around the lines that a person added to the last.
// The stamp is of omm's lines alone, so the next update tells them apart again.
func updateReadme(top *Element, page string) {
	edited, stamp := top.Fields[ReadmeField], top.Meta.Written[ReadmeField].Hash
	if hashLines(page) == stamp && !Conflicted(edited) {
		return
	}
	top.Set(ReadmeField, page, Outline)
	fresh := blocks(page)
	// after[i] is what a person wrote after i blocks of the new page.
	after := make([][]string, len(fresh)+2)
	places := map[string]int{}
	for i, block := range fresh {
		if _, again := places[block]; again {
			places[block] = 0 // no landmark
		} else {
			places[block] = i + 1
		}
	}
	ours, theirs := Sides(edited)
	written, onOurSide := set.Words(stamp), map[string]bool{}
	for side, text := range slices.Compact([]string{ours, theirs}) {
		var pending []string
		at := 0
		for _, block := range blocks(text) {
			own := addedLines(block, stamp, written)
			if own != block {
				after[at], pending = append(after[at], pending...), nil
				// A block that has changed is taken to be the next one, which keeps a note below it there.
				if places[block] > 0 {
					at = places[block]
				} else {
					at = min(at+1, len(fresh))
				}
			}
			if own != "" && (side == 0 || !onOurSide[own]) {
				pending, onOurSide[own] = append(pending, own), side == 0
			}
		}
		after[len(fresh)+1] = append(after[len(fresh)+1], pending...)
	}
	all := after[0]
	for i, block := range fresh {
		all = append(append(all, block), after[i+1]...)
	}
	top.Fields[ReadmeField] = strings.Join(append(all, after[len(fresh)+1]...), "\n\n") + "\n"
}

// addedLines is what a person wrote of a block.
func addedLines(block, stamp string, written map[string]bool) string {
	if strings.Contains(stamp, hashLines(block)) {
		return ""
	}
	lines := strings.Split(block, "\n")
	own := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return written[hashLines(line)] })
	switch {
	case fenceOf(lines[0]) == "":
		return strings.Join(own, "\n")
	case lines[0] != "```mermaid" || 2*len(own) >= len(lines)-3: // the fences and the header are in anyone's diagram
		return block
	case len(own) == 0:
		return ""
	}
	// Back in omm's diagram, they would draw what the code may no longer have.
	return "```\n" + strings.Join(own, "\n") + "\n```"
}

// blocks cuts Markdown into paragraphs and fenced code.
func blocks(text string) (all []string) {
	var lines []string
	flush := func() {
		if len(lines) > 0 {
			all, lines = append(all, strings.Join(lines, "\n")), nil
		}
	}
	open := ""
	for line := range strings.SplitSeq(strings.TrimRight(text, "\n"), "\n") {
		switch fence := fenceOf(line); {
		case open != "":
			if lines = append(lines, line); strings.HasPrefix(fence, open) && fence == strings.TrimSpace(line) {
				open = ""
				flush()
			}
		case fence != "":
			flush()
			open, lines = fence, []string{line}
		case strings.TrimSpace(line) == "":
			flush()
		default:
			lines = append(lines, line)
		}
	}
	flush()
	return all
}

// fenceOf is the run of backticks or tildes with which a line opens or closes code, or "".
func fenceOf(line string) string {
	line = strings.TrimLeft(line, " ")
	if !strings.HasPrefix(line, "```") && !strings.HasPrefix(line, "~~~") {
		return ""
	}
	return line[:len(line)-len(strings.TrimLeft(line, line[:1]))]
}

// NextTop is .omm/ itself as it is to be written over old.
func (m *Map) NextTop(old *Map) *Element {
	top := old.Top.Clone()
	switch changed := m.Readme != old.Readme; {
	case m.ReplaceReadme || changed && old.ReadmeAuthor() != Person:
		top.Set(ReadmeField, m.Readme, Outline)
	case changed && m.Readme != "" && !old.OwnReadme():
		updateReadme(top, m.Readme)
	}
	return top
}
