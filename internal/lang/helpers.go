package lang

import (
	"cmp"

	"omm/internal/paths"
	"omm/internal/strs"
)

// FlagIf is flag if set, and else zero.
func FlagIf[T ~uint8 | ~uint16 | ~int | ~int32](set bool, flag T) T {
	if set {
		return flag
	}
	return 0
}

// DocumentByNamesake gives a file that is named after one of its symbols the doc of that, if it has one.
func (b *Builder) DocumentByNamesake() {
	stem := strs.FirstPart(paths.Base(b.File.Path))
	for _, s := range b.File.Symbols {
		if s.FullName == stem {
			b.File.Doc = cmp.Or(s.Doc, b.File.Doc)
			return
		}
	}
}
