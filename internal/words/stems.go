package words

import (
	"strings"
	"sync"

	"github.com/gertd/go-pluralize"
)

// minStem is the fewest letters left by cutting an ending: "dns" is no plural, and "s3" has no version.
const minStem = 3

// Root drops a lower-case word's plural and its number, so that tool and tools, or crc16 and crc64, compare equal.
// It is for grouping names, where the wider Stem would join a parser to what is parsed.
func Root(word string) string {
	if bare := strings.TrimRight(word, "0123456789"); len(bare) >= minStem {
		word = bare
	}
	if len(word) > minStem && !strings.HasSuffix(word, "ss") {
		word = strings.TrimSuffix(word, "s")
	}
	return word
}

// irregular holds the stems of past forms that no ending gives away, of verbs that code does.
var irregular = map[string]string{
	"sent": "send", "built": "build", "written": "writ", "kept": "keep", "made": "make", "caught": "catch", "found": "find",
	"held": "hold", "bound": "bind", "chosen": "choos", "paid": "pay", "hidden": "hide", "ran": "run", "taken": "take",
	"drawn": "draw", "shown": "show", "thrown": "throw",
}

// Stem is what the forms of a lower-case word start with, for searching: "pars" for parser, parsed and parsing.
func Stem(word string) string {
	if stem, ok := irregular[word]; ok {
		return stem
	}
	for _, ending := range []string{"ations", "ation", "ions", "ion", "ing", "ies", "ied", "ers", "er", "ed", "es", "s", "e", "y"} {
		stem, ok := strings.CutSuffix(word, ending)
		n := len(stem)
		switch {
		case !ok || n < minStem || n == minStem && ending != "s" && ending != "ing": // "user" is not a form of "us"
		case n > minStem && stem[n-1] == stem[n-2] && ending != "s": // "logging" and "logged" are "log"
			return stem[:n-1]
		default:
			return stem
		}
	}
	return word
}

// inflector compiles its rules on first use, as every command would pay for them at start-up.
var inflector = sync.OnceValue(pluralize.NewClient)

// Plural gives "order_lines" for "order_line", as ORMs and routers do.
func Plural(name string) string {
	last := strings.LastIndexByte(name, '_') + 1
	return name[:last] + inflector().Plural(name[last:])
}

// Singular undoes Plural.
func Singular(name string) string { return inflector().Singular(name) }
