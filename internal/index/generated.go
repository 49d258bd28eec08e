package index

import (
	"strings"

	"omm/internal/strs"
)

// isMinified reports whether text has lines far longer than people write. A smaller file must also be dense with
// statements, as it may be a person's with one long string.
func isMinified(text string, lines int) bool {
	if len(text) < 3_000 || len(text)/lines < 200 {
		return false
	}
	perLine := len(text) / max(lines, strings.Count(text, "\r"))
	return len(text) > 20_000 && perLine > 500 || perLine > 200 && strings.Count(text, "){") > lines && strings.Count(text, " ") < len(text)/20
}

// isBundle reports whether text opens as the output of Browserify, webpack or Rollup, whose requires name its own parts.
func isBundle(text string) bool {
	head := text[:min(len(text), 2000)]
	if strings.HasPrefix(head, "/*!") && strings.Contains(head, "*/\n(function (global, factory) {") {
		return true
	}
	first, _, _ := strings.Cut(head, "\n")
	return strs.ContainsAny(first, ":[function(require,module,exports){", "// webpackBootstrap") || strings.HasPrefix(first, "(function webpackUniversalModuleDefinition(")
}
