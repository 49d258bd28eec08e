package chart

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"omm/internal/set"
)

// call gives the result of one of Helm's functions. One that is not known gives its last argument, as most only trim or convert it.
func (t *Templates) call(name string, args []any) any {
	arg := func(i int) any {
		if i < 0 || i >= len(args) {
			return nil
		}
		return args[i]
	}
	for _, v := range args {
		if !t.spend(nodeWork + len(textOf(v))) {
			return nil
		}
	}
	first, last := arg(0), arg(len(args)-1)
	switch name {
	case "include":
		return t.include(textOf(first), arg(1))
	case "tpl":
		if !strings.Contains(textOf(first), "{{") || t.Add("tpl", textOf(first)) != nil {
			return first
		}
		return t.include("tpl", arg(1))
	case "toYaml", "toJson":
		return t.yaml(last)
	case "default":
		if isTrue(last) {
			return last
		}
		return first
	case "or", "coalesce", "and":
		if i := slices.IndexFunc(args, func(v any) bool { return isTrue(v) == (name != "and") }); i >= 0 {
			return args[i]
		}
	case "ternary":
		if isTrue(last) {
			return first
		}
		return arg(1)
	case "not", "empty":
		return !isTrue(first)
	case "eq", "ne":
		return (textOf(first) == textOf(last)) == (name == "eq")
	case "kindIs", "typeIs":
		return strings.HasPrefix(textOf(first), kindOf(last))
	case "lookup", "fail", "b64enc", "sha256sum", "randAlphaNum":
		return nil
	case "list", "tuple":
		return args
	case "dict":
		made := Values{}
		for i := 0; i < len(args); i += 2 {
			made[textOf(args[i])] = arg(i + 1)
		}
		return made
	case "index", "get", "hasKey":
		for _, key := range args[min(1, len(args)):] {
			first = item(first, textOf(key))
		}
		if name == "hasKey" {
			return first != nil
		}
		return first
	case "set":
		if into := mappingOf(first); into != nil && textOf(last) != "" { // a mapping could be made to hold itself
			into[textOf(arg(1))] = last
		}
		return first
	case "merge", "mustMerge", "mergeOverwrite", "mustMergeOverwrite", "concat":
		return t.joined(name, args)
	default:
		return t.shaped(name, textOf(first), args, last)
	}
	return last
}

// shaped gives the result of a function of texts.
func (t *Templates) shaped(name, first string, args []any, last any) any {
	const maxIndent = 80
	switch text := textOf(last); name {
	case "quote", "squote":
		return strconv.Quote(text)
	case "lower":
		return strings.ToLower(text)
	case "upper":
		return strings.ToUpper(text)
	case "trim":
		return strings.TrimSpace(text)
	case "trimSuffix":
		return strings.TrimSuffix(text, first)
	case "contains":
		return strings.Contains(text, first)
	case "indent", "nindent":
		width, _ := strconv.Atoi(first)
		if text = strings.ReplaceAll("\n"+text, "\n", "\n"+strings.Repeat(" ", max(0, min(width, maxIndent)))); name == "indent" {
			return text[1:]
		}
		return text
	case "replace":
		if len(args) == 3 && t.spend(strings.Count(text, first)*len(textOf(args[1]))) {
			return strings.ReplaceAll(text, first, textOf(args[1]))
		}
	case "print":
		first, args = strings.Repeat("%s", len(args)), append([]any{nil}, args...)
		fallthrough
	case "printf":
		var made strings.Builder
		for _, v := range args[min(1, len(args)):] {
			before, rest, _ := strings.Cut(first, "%")
			made.WriteString(before + textOf(v))
			first = rest[min(1, len(rest)):]
		}
		return made.String() + first
	}
	return last
}

// joined makes one list or mapping of several.
func (t *Templates) joined(name string, args []any) any {
	var list []any
	var merged Values
	for _, v := range args {
		switch {
		case !t.measure(v):
		case name == "concat":
			list = append(list, listOf(v)...)
		case strings.HasSuffix(name, "Overwrite"):
			merged = Merge(merged, mappingOf(v))
		default:
			merged = Merge(mappingOf(v), merged)
		}
	}
	if name == "concat" {
		return list
	}
	return merged
}

// Merge gives the values of base, with those of over in their place.
func Merge(base, over Values) Values {
	merged := Values{}
	maps.Copy(merged, base)
	for key, v := range over {
		if inner := mappingOf(v); inner != nil {
			v = Merge(mappingOf(base[key]), inner)
		}
		merged[key] = v
	}
	return merged
}

// measure counts all of a value as work. One whose parts are shared may be far larger than what it took to make.
func (t *Templates) measure(v any) bool {
	if !t.spend(nodeWork + len(textOf(v))) {
		return false
	}
	for _, inner := range slices.Concat(listOf(v), slices.Collect(maps.Values(mappingOf(v)))) {
		if !t.measure(inner) {
			return false
		}
	}
	return true
}

// yaml writes each item or key on a line of its own, so that a template can add more.
func (t *Templates) yaml(v any) string {
	if !t.measure(v) {
		return ""
	}
	flow := func(v any) string {
		text, _ := json.Marshal(v) // it holds only what JSON has
		return string(text)
	}
	var lines []string
	for _, item := range listOf(v) {
		lines = append(lines, "- "+flow(item))
	}
	for _, key := range set.Keys(mappingOf(v)) {
		lines = append(lines, flow(key)+": "+flow(mappingOf(v)[key]))
	}
	return cmp.Or(strings.Join(lines, "\n"), textOf(v))
}

func mappingOf(v any) Values { m, _ := v.(Values); return m }

func listOf(v any) []any { l, _ := v.([]any); return l }

func length(v any) int { return len(mappingOf(v)) + len(listOf(v)) }

// textOf is "" for what is no scalar.
func textOf(v any) string {
	switch v := v.(type) {
	case string:
		return v
	case bool, int:
		return fmt.Sprint(v)
	}
	return ""
}

func kindOf(v any) string {
	switch v.(type) {
	case nil:
		return "invalid"
	case Values:
		return "map"
	case []any:
		return "slice"
	}
	return fmt.Sprintf("%T", v)
}

func isTrue(v any) bool {
	if truth, ok := v.(bool); ok {
		return truth
	}
	return length(v) > 0 || textOf(v) != "" && textOf(v) != "0"
}

func at(v any, keys []string) any {
	for _, key := range keys {
		v = item(v, key)
	}
	return v
}

func item(v any, key string) any {
	if i, err := strconv.Atoi(key); err == nil && i >= 0 && i < len(listOf(v)) {
		return listOf(v)[i]
	}
	return mappingOf(v)[key]
}
