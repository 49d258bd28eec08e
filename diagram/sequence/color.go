package sequence

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/colornames"

	"omm/diagram"
)

var colorFunction = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:rgb|hsl)a?\( *[\d.]+(?:deg|%)?(?:(?: *[,/] *| +)[\d.]+%?){2,3} *\)`)
})

// cutColor splits the CSS colour, if there is one, from the start of a text.
func cutColor(text string) (color, rest string) {
	if color := colorFunction().FindString(text); color != "" {
		return color, text[len(color):]
	}
	rest = strings.TrimLeftFunc(text, diagram.IsWord)
	color = text[:len(text)-len(rest)]
	if name := strings.ToLower(color); slices.Contains(colornames.Names, name) || name == "transparent" || name == "rebeccapurple" {
		return color, rest
	}
	return "", text
}

// colorOr returns text if it is a colour and nothing else.
func colorOr(text, fallback string) string {
	if color, rest := cutColor(text); color != "" && rest == "" {
		return color
	}
	return fallback
}
