package facts

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"omm/internal/paths"
	"omm/internal/set"
)

// InterfaceHash is a hash of what the file imports and of the signatures that it exports. Maps store it.
// It holds still when the file or one that it imports moves, and when a body changes.
func (f *File) InterfaceHash() string {
	var lines []string
	for _, im := range f.Imports {
		switch {
		case im.Implicit, im.InBody:
		case im.Status != Resolved:
			lines = append(lines, "import "+im.Spec)
		default:
			for _, target := range im.Targets {
				lines = append(lines, "use "+paths.Base(target))
			}
		}
	}
	for _, s := range f.Declarations {
		if s.Exported {
			// A formatter changes nothing.
			lines = append(lines, s.Kind.String()+" "+s.FullName+" "+WithoutLayout(s.Signature))
		}
	}
	sum := sha256.Sum256([]byte(strings.Join(set.Sorted(lines), "\n")))
	return hex.EncodeToString(sum[:8])
}

// WithoutLayout is a signature without what a formatter changes.
func WithoutLayout(signature string) string { return strings.Map(dropLayout, signature) }

func dropLayout(r rune) rune {
	switch r {
	case ' ', ',', ';', '"', '\'':
		return -1
	}
	return r
}
