package lang

import (
	"regexp"
	"strings"
	"sync"

	"omm/internal/facts"
)

// notice is what a comment or an annotation above a declaration may say of it, in the words of any language.
type notice struct {
	modifier facts.Modifiers
	clues    []string // a file that has none of these is not searched
	pattern  func() *regexp.Regexp
}

func lazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var notices = []notice{
	{facts.Internal, []string{"@internal", "@hidden", "@private", "@api private", "doc(hidden)", ":nodoc:", "Status.Internal"},
		lazily(`^[\s/*#]*@(internal|hidden|private|api private|ApiStatus\.Internal)(\s|\*|$)|^\s*#\[doc\(hidden\)\]|#\s*:nodoc:`)},
	{facts.Deprecated, []string{"eprecated", "Obsolete"},
		lazily(`^[\s/*#]*(@(\w+\.)?[dD]eprecated\b|Deprecated:|\[(System\.)?Obsolete\b|\[\[?deprecated\b|@available\(.*deprecated)`)},
}

// markNotices gives each exported symbol the notices on its line and on the comments and annotations just above.
func (b *Builder) markNotices() {
	for _, n := range notices {
		var lines []string
		for _, clue := range n.clues {
			if lines == nil && strings.Contains(b.Src, clue) {
				lines = strings.Split(b.Src, "\n")
			}
		}
		for _, s := range b.File.Symbols {
			if !s.Exported || s.Line > len(lines) {
				continue
			}
			for at := s.Line - 1; at >= 0 && (at == s.Line-1 || isPreamble(lines[at])); at-- {
				if strings.ContainsAny(lines[at], "@[:") && n.pattern().MatchString(lines[at]) {
					s.Modifiers |= n.modifier
				}
			}
		}
	}
}

// isPreamble reports whether a line is a comment or an annotation, and no declaration of its own.
func isPreamble(line string) bool {
	line = strings.TrimSpace(line)
	return line != "" && (strings.IndexByte("/*", line[0]) >= 0 || strings.IndexByte("#@[", line[0]) >= 0 && strings.IndexByte(";{}", line[len(line)-1]) < 0)
}
