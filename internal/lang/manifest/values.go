// Package manifest has what the readers of build files share.
package manifest

import (
	"maps"
	"slices"
	"strings"
)

// A manifest's values come in whatever shape people gave them. These read one of
// TOML, JSON or YAML that was decoded into any, and take a wrong shape for an absent value.

// ValueAt follows keys, separated by dots, through nested tables.
func ValueAt(v any, keys string) any {
	for key := range strings.SplitSeq(keys, ".") {
		table, _ := v.(map[string]any)
		v = table[key]
	}
	return v
}

// TextAt is the string at keys.
func TextAt(v any, keys string) string {
	s, _ := ValueAt(v, keys).(string)
	return s
}

// TableAt is the table at keys.
func TableAt(v any, keys string) map[string]any {
	table, _ := ValueAt(v, keys).(map[string]any)
	return table
}

// TextsIn lists every string within v, those of a table in the order of their keys.
func TextsIn(v any) (texts []string) {
	switch v := v.(type) {
	case string:
		return []string{v}
	case []any:
		for _, item := range v {
			texts = append(texts, TextsIn(item)...)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			texts = append(texts, TextsIn(v[key])...)
		}
	}
	return texts
}
