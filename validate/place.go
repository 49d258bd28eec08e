package validate

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"omm/diagram"
	"omm/internal/finding"
)

func sortByPlace(findings []finding.Finding) {
	slices.SortStableFunc(findings, func(a, b finding.Finding) int {
		return cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column)
	})
}

// sourceReach is how many bytes of a line a finding shows on each side of its column.
const sourceReach = 120

// locate sets a finding's place in text.
func locate(f *finding.Finding, text string, pos diagram.Pos) {
	f.Line, f.Column = pos.Line, pos.Column
	before, after := text[:pos.Offset], text[pos.Offset:]
	head := before[max(0, len(before)-sourceReach):]
	if i := strings.LastIndexByte(head, '\n'); i >= 0 {
		head = head[i+1:]
	} else if len(head) < len(before) {
		head = "…" + strings.ToValidUTF8(head, "")
	}
	tail, _, whole := strings.Cut(after[:min(len(after), sourceReach)], "\n")
	if !whole && len(tail) < len(after) {
		tail = strings.ToValidUTF8(tail, "") + "…"
	}
	f.Source, f.Caret = head+tail, utf8.RuneCountInString(head)+1
}
