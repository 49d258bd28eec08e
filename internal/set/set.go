// Package set keeps strings as sets: in a map for looking up, or in a sorted list for writing out.
package set

import (
	"maps"
	"slices"
	"strings"
)

// Of is the set of items.
func Of(items []string) map[string]bool {
	set := make(map[string]bool, len(items))
	for _, item := range items {
		set[item] = true
	}
	return set
}

// Words is the set of the words of a text.
func Words(text string) map[string]bool { return Of(strings.Fields(text)) }

// Sorted is a sorted copy of items, with each once.
func Sorted(items []string) []string {
	items = slices.Clone(items)
	slices.Sort(items)
	return slices.Compact(items)
}

// Has reports whether a sorted list holds item.
func Has(sorted []string, item string) bool {
	_, found := slices.BinarySearch(sorted, item)
	return found
}

// Keys lists a map's keys in order.
func Keys[T any](table map[string]T) []string { return slices.Sorted(maps.Keys(table)) }
