package draw

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"omm/internal/plain"
)

// fontFamily names fonts that share one set of advance widths.
const fontFamily = "Helvetica,Arial,'Liberation Sans',Arimo,sans-serif"

// The advance widths of printable ASCII in those fonts, in thousandths of the font size.
var (
	regularWidths = [95]uint16{
		278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
		556, 556, 556, 556, 556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667,
		611, 778, 722, 278, 500, 667, 556, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
		667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556, 556, 278, 556, 556, 222, 222, 500,
		222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334, 260, 334, 584,
	}
	boldWidths = [95]uint16{
		278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
		556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
		611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
		667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
		278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
	}
)

// face is a use of text.
type face struct {
	class         string
	size, leading float64
	bold          bool
	measure       float64 // the width at which lines wrap
}

var (
	nameFace   = &face{class: "name", size: 16, leading: 20, bold: true, measure: 156}
	detailFace = &face{class: "detail", size: 12.5, leading: 16, measure: 168}
	labelFace  = &face{class: "label", size: 13, leading: 15, measure: 104}
	titleFace  = &face{class: "title", size: 13, leading: 17, bold: true, measure: 280}
)

// enlarged is a face for a compact picture, which is shown small. Its lines wrap as wide as before.
func (f *face) enlarged() *face {
	const factor = 1.375
	large := *f
	large.size, large.leading = f.size*factor, math.Round(f.leading*factor)
	return &large
}

// width measures s. It is exact for ASCII and CJK, and otherwise errs on the wide side.
func (f *face) width(s string) (width float64, exact bool) {
	widths := &regularWidths
	if f.bold {
		widths = &boldWidths
	}
	exact = true
	for _, r := range s {
		switch {
		case r >= ' ' && r <= '~':
			width += float64(widths[r-' '])
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana):
			width += 1000
		default:
			exact = false
			width += guessWidth(r)
		}
	}
	return width * f.size / 1000, exact
}

func guessWidth(r rune) float64 {
	switch {
	case unicode.Is(unicode.So, r): // emoji
		return 1350
	case unicode.IsLower(r), unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Thai):
		return 700
	}
	return 1000
}

// line is one drawn line of text.
type line struct {
	*face
	text  string
	w     float64
	exact bool
}

// block is a label set in lines.
type block struct {
	lines []line
	w, h  float64
}

// typeset sets a label's first line in one face and the others in another.
func typeset(label string, first, rest *face) block {
	var b block
	f := first
	for paragraph := range strings.SplitSeq(label, "\n") {
		paragraph = printable(paragraph)
		if paragraph == "" {
			continue
		}
		for _, text := range f.wrap(paragraph) {
			w, exact := f.width(text)
			b.lines = append(b.lines, line{f, text, w, exact})
			b.w, b.h = max(b.w, w), b.h+f.leading
		}
		f = rest
	}
	return b
}

// wrap breaks text into few lines of about one length.
func (f *face) wrap(text string) []string {
	total, _ := f.width(text)
	// Long text gets a longer measure, so that its box stays wider than tall.
	measure := max(f.measure, math.Sqrt(total*f.leading*3))
	if total <= measure {
		return []string{text}
	}
	words := f.words(text, measure*1.5)
	lines := f.fill(words, measure)
	for narrower := measure * .9; narrower*float64(len(lines)) > total; narrower *= .9 {
		if next := f.fill(words, narrower); len(next) == len(lines) {
			lines = next
		}
	}
	return lines
}

func (f *face) fill(words []string, measure float64) []string {
	var lines []string
	current, used := "", 0.
	for _, word := range words {
		if w, _ := f.width(strings.TrimRight(word, " ")); current != "" && used+w > measure {
			lines = append(lines, strings.TrimRight(current, " "))
			current, used = "", 0
		}
		w, _ := f.width(word)
		current, used = current+word, used+w
	}
	return append(lines, current)
}

// words cuts text where a line may break. A word wider than limit is cut
// further: between the parts of an identifier, or else between any two letters.
func (f *face) words(text string, limit float64) []string {
	var words []string
	for state := -1; text != ""; {
		var word string
		word, text, _, state = uniseg.FirstLineSegmentInString(text, state)
		if w, _ := f.width(word); w <= limit {
			words = append(words, word)
			continue
		}
		part, used := "", 0.
		for letters := uniseg.NewGraphemes(word); letters.Next(); {
			w, _ := f.width(letters.Str())
			if part != "" && (used+w > limit || startsPart(part, letters.Str())) {
				words = append(words, part)
				part, used = "", 0
			}
			part, used = part+letters.Str(), used+w
		}
		words = append(words, part)
	}
	return words
}

func startsPart(before, after string) bool {
	a, _ := utf8.DecodeLastRuneInString(before)
	b, _ := utf8.DecodeRuneInString(after)
	return unicode.IsLower(a) && unicode.IsUpper(b) || strings.ContainsRune(`_.\(`, a) && unicode.IsLetter(b)
}

// printable is s on one line, without what XML cannot hold.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if r == 0xFFFE || r == 0xFFFF {
			return -1
		}
		return r
	}, plain.Line(s))
}
