package index

import (
	"strings"

	"omm/internal/strs"
)

// isMinified reports whether text has lines far longer than people write.
func isMinified(text string, lines int) bool {
	return len(text) > 20_000 && len(text)/lines > 500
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
