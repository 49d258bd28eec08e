package evidence

import (
	"strings"

	"omm/internal/lang/comment"
	"omm/internal/strs"
)

// A citation may point into any text file, so these rules know no language.
// Where they err, a citation gets a vaguer name.
var (
	oneLine = comment.Syntax{Line: []string{"//"}, Quotes: `"'`}
	// manyLines holds what opens and closes a string or a comment. One that is never closed is neither, as in "src/*".
	manyLines = [...][2]string{{`"""`, `"""`}, {`'''`, `'''`}, {"/*", "*/"}, {"`", "`"}}
)

func blank(text []byte) {
	for i := range text {
		text[i] = ' '
	}
}

// withoutCommentLines blanks the lines that are comments.
func withoutCommentLines(text string) string {
	out, at := []byte(text), 0
	for line := range strings.SplitSeq(text, "\n") {
		if strs.HasAnyPrefix(strings.TrimLeft(line, " \t"), "#", "//") {
			blank(out[at : at+len(line)])
		}
		at += len(line) + 1
	}
	return string(out)
}

// onlyCode blanks every comment and string.
func onlyCode(text string) string {
	var lastClose [len(manyLines)]int
	for i, marks := range manyLines {
		lastClose[i] = strings.LastIndex(text, marks[1])
	}
	skip := func(at int) int {
		for i, marks := range manyLines {
			if inside := at + len(marks[0]); inside <= lastClose[i] && text[at:inside] == marks[0] {
				end, _ := strs.After(text, inside, marks[1])
				return end
			}
		}
		if text[at] == '#' && (at == 0 || strings.IndexByte(" \t\n", text[at-1]) >= 0) {
			return strs.LineEnd(text, at)
		}
		return oneLine.Skip(text, at)
	}
	out := []byte(text)
	for at := 0; at < len(text); at++ {
		switch text[at] {
		case '"', '\'', '`', '/', '#':
			end := skip(at)
			blank(out[at:end])
			at = max(at, end-1)
		}
	}
	return string(out)
}
