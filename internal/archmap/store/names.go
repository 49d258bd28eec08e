package store

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"omm/internal/archmap"
)

// checkNewName refuses a folder that could not be checked out on every system.
func checkNewName(name string) error {
	lower := strings.ToLower(name)
	var why string
	switch {
	case len(name) > 255:
		why = "it is longer than 255 bytes"
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		why = "it holds a character that is not text"
	case strings.ContainsAny(name, `<>:"\|?*`):
		why = `Windows allows none of < > : " \ | ? * in a folder's name`
	case strings.TrimRight(name, ". ") != name:
		why = "Windows allows no dot or space at the end of a folder's name"
	case isDevice(lower):
		why = "Windows reserves it"
	case lower == archmap.MetaFile || lower == archmap.ConfigFile || lower == archmap.BaselineFile || lower == archmap.GroupingFile || lower == "readme.md" || fieldIn(lower, archmap.Fields) != "":
		why = "the map has files of that name"
	default:
		return nil
	}
	return fmt.Errorf("an element cannot be named %q: %s", name, why)
}

func isDevice(lower string) bool {
	stem, _, _ := strings.Cut(lower, ".")
	if len(stem) == 4 && '1' <= stem[3] && stem[3] <= '9' {
		return stem[:3] == "com" || stem[:3] == "lpt"
	}
	return slices.Contains([]string{"con", "prn", "aux", "nul"}, stem)
}

// fieldIn is the one of fields that a file of this name holds, or "".
func fieldIn(name string, fields []archmap.Field) archmap.Field {
	for _, f := range fields {
		if (f == archmap.ReadmeField || strings.HasPrefix(name, string(f))) && name == f.File() { // the first test spares making each name
			return f
		}
	}
	return ""
}
