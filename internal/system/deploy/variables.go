package deploy

import (
	"cmp"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
)

const (
	// maxNesting bounds variables whose values and defaults name others, which may run in a circle.
	maxNesting = 4
	// maxValue is the length past which a value's variables stay as they are. No list of addresses is longer.
	maxValue = 2048
)

// expand fills in $A, ${A}, the shell's ${A:-default}, Spring's ${a.b:default} and Kubernetes' $(A). One with no value becomes "{A}".
func expand(text string, lookUp func(name string) string) string {
	steps := maxValue
	return expandBelow(strings.ReplaceAll(text, "${env:", "${"), lookUp, maxNesting, &steps)
}

func expandBelow(text string, lookUp func(string) string, depth int, steps *int) string {
	if depth == 0 || len(text) > maxValue || !strings.Contains(text, "$") {
		return text
	}
	var out strings.Builder
	for ; *steps > 0 && out.Len() < maxValue; *steps-- {
		before, rest, found := strings.Cut(text, "$")
		if !found {
			break
		}
		out.WriteString(before)
		inner, end := "", strs.WordEnd(rest, 0)
		if inner = rest[:end]; strs.HasAnyPrefix(rest, "{", "(") {
			end = closing(rest)
			inner = strings.TrimSuffix(strings.TrimSuffix(rest[1:end], "}"), ")")
		}
		if text = rest[end:]; inner == "" {
			continue
		}
		name, fallback, hasDefault := strings.Cut(inner, ":")
		if first, after, dashed := strings.Cut(name, "-"); dashed && first == strings.ToUpper(first) && lookUp(name) == "" {
			name, fallback, hasDefault = first, inner[len(name)-len(after):], true
		}
		if name = strs.Before(name, "?"); !hasDefault || strs.HasAnyPrefix(fallback, "?", "+") {
			fallback = "{" + name + "}"
		}
		out.WriteString(expandBelow(cmp.Or(lookUp(name), strings.TrimLeft(fallback, "-=")), lookUp, depth-1, steps))
	}
	return out.String() + text
}

// closing is the offset after the bracket that closes the one with which text starts.
func closing(text string) int {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '{', '(':
			depth++
		case '}', ')':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}

// lookUpIn finds the first value of a name.
func lookUpIn(given []Given) func(string) string {
	values := map[string]string{}
	for _, g := range given {
		values[g.Name] = cmp.Or(values[g.Name], g.Value)
	}
	return func(name string) string { return values[name] }
}

// assignments reads the lines "name=value" of an env file, or also "name: value" of Java's properties.
func assignments(file, text string, kind facts.SettingKind) (given []Given) {
	number := 0
	for line := range strings.Lines(text) {
		number++
		line = strings.TrimPrefix(strings.TrimSpace(line), "export ")
		if at := strings.IndexAny(line, "=:"); at > 0 && line[0] != '#' && line[0] != '!' {
			text := strings.Trim(strings.TrimSpace(strs.Before(line[at+1:], " #")), `"'`)
			given = append(given, Given{Name: strings.TrimSpace(line[:at]), Kind: kind, Value: strings.ReplaceAll(text, `\:`, ":"), Place: facts.Place{File: file, Line: number}})
		}
	}
	return given
}

// envFile reads an env file. Most may hold secrets and are not in the index, so the example beside one stands in.
func (r *repository) envFile(file string) []Given {
	for _, ending := range []string{"", ".example", ".sample", ".template", ".dist"} {
		if text := r.text(file + ending); text != "" {
			return assignments(file+ending, text, facts.Env)
		}
	}
	return nil
}
