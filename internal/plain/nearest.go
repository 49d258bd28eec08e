package plain

import "strings"

// Nearest returns the words that typed is likeliest to be a slip for: those
// the fewest keystrokes away, if that is few, or else those that start with it.
func Nearest(typed string, words []string) []string {
	want := []rune(strings.ToLower(typed))
	best := min(len(want)/3, 3) // a slip changes at most a third of a word, and at most three letters
	var near, longer []string
	for _, word := range words {
		lower := strings.ToLower(word)
		if len(want) > 1 && strings.HasPrefix(lower, string(want)) {
			longer = append(longer, word)
		}
		have := []rune(lower)
		if max(len(have)-len(want), len(want)-len(have)) > best {
			continue
		}
		if d := Distance(want, have); d < best {
			best, near = d, []string{word}
		} else if d == best {
			near = append(near, word)
		}
	}
	if len(near) == 0 {
		return longer
	}
	return near
}

// Distance counts the letters to add, drop, change or swap with a neighbour to turn a into b.
func Distance(a, b []rune) int {
	twoBack, oneBack, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		twoBack, oneBack, row = oneBack, row, twoBack
		row[0] = i
		for j := 1; j <= len(b); j++ {
			row[j] = min(oneBack[j], row[j-1], oneBack[j-1]) + 1
			if a[i-1] == b[j-1] {
				row[j] = oneBack[j-1]
			} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], twoBack[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
