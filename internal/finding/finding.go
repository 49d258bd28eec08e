// Package finding holds what validate and check report, as plain data.
package finding

// Finding is one thing that is wrong, and how to fix it.
type Finding struct {
	Element string `json:"element"`
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column,omitempty"`
	Level   string `json:"level"`
	Rule    string `json:"rule"`
	Message string `json:"message"`
	Fix     string `json:"fix,omitempty"`
	// Fixable is set when `validate --fix` fixes it.
	Fixable bool `json:"fixable,omitempty"`
	// Source is the line, or of a long one the part around Column.
	Source string `json:"source,omitempty"`
	// Caret is Column within Source.
	Caret int `json:"-"`
}

// The levels.
const (
	Error   = "error"
	Warning = "warning"
)

// Count tells how many of the findings are errors, and how many warnings.
func Count(findings []Finding) (errors, warnings int) {
	for _, f := range findings {
		if f.Level == Error {
			errors++
		}
	}
	return errors, len(findings) - errors
}
