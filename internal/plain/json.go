package plain

import (
	"encoding/json"
	"strings"
)

// JSON encodes plain data, which cannot fail, for a model. It leaves < > & as they are, since an escape costs several tokens.
func JSON(v any) string {
	var b strings.Builder
	enc := json.NewEncoder(&b)
	enc.SetEscapeHTML(false)
	_ = enc.Encode(v)
	return strings.TrimSpace(b.String())
}
