package index

import (
	"strings"

	"omm/internal/strs"
)

// isMinified reports whether text has lines far longer than people write.
func isMinified(text string, lines int) bool {
	return len(text) > 20_000 && len(text)/lines > 500
}

// isBundle reports whether text opens as the output of Browserify or webpack, whose requires name its own parts.
func isBundle(text string) bool {
	first, _, _ := strings.Cut(text[:min(len(text), 2000)], "\n")
	return strs.ContainsAny(first, ":[function(require,module,exports){", "// webpackBootstrap") || strings.HasPrefix(first, "(function webpackUniversalModuleDefinition(")
}
