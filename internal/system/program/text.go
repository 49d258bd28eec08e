package program

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/strs"
)

// maxTexts bounds the ways in which one string can be put together.
const maxTexts = 16

// Texts lists the strings that a value may be. A part that is not known is its name in braces, as in
// "/feeds/{id}", and one that reads a setting is what Placeholder gives. It is empty if nothing at all is known.
func (p *Program) Texts(v Value) []string {
	return slices.DeleteFunc((&search{Program: p}).texts(v), IsUnknown)
}

// Text is the first of Texts, or "".
func (p *Program) Text(v Value) string { return cmp.Or(p.Texts(v)...) }

// IsUnknown reports whether a text is nothing but one part that is not known.
func IsUnknown(text string) bool {
	return strings.HasPrefix(text, "{") && strings.IndexAny(text[1:], "{} \":") == len(text)-2
}

func (s *search) texts(v Value) (all []string) {
	for _, source := range s.sources(v) {
		s.path = append(s.path, source.Expr) // a string that is made from itself
		spelled := s.spell(source)
		s.path = s.path[:len(s.path)-1]
		for _, text := range spelled {
			if len(all) < maxTexts && !slices.Contains(all, text) {
				all = append(all, text)
			}
		}
	}
	if all == nil {
		return s.unknown(v)
	}
	return all
}

// unknown stands in for a value by the name that it has where it is used, which says the most.
func (s *search) unknown(v Value) []string {
	name, _ := v.Dotted()
	name = cmp.Or(strs.LastPart(name), v.CalledName())
	if s.gaps {
		return []string{Gap + name + Gap}
	}
	return []string{"{" + name + "}"}
}

func isTruth(text string) bool {
	return strings.EqualFold(text, "true") || strings.EqualFold(text, "false")
}

// spell gives the texts of a value that leads no further, or nil.
func (s *search) spell(v Value) []string {
	if s.Placeholder != nil {
		if text := s.Placeholder(v); text != "" {
			return []string{text}
		}
	}
	switch v.Op() {
	case facts.String, facts.Literal:
		return []string{v.Name()}
	case facts.Key: // one that is a Pair's name has no expression of its own
		if item, ok := v.chosen(nil, v.X()); ok && item.Op() == facts.Pair && item.Name() != "" {
			return []string{item.Name()}
		}
	case facts.Concat:
		return s.join(v.items(), "")
	case facts.Call, facts.New:
		return s.computed(v)
	}
	return nil
}

func (s *search) join(parts []Value, separator string) []string {
	all := []string{""}
	for i, part := range parts {
		var longer []string
		texts := s.texts(part)
		// A getter of settings may return a truth value too, but not the one that is joined into an address.
		if texts = slices.DeleteFunc(texts, func(text string) bool { return isTruth(text) && part.Op() != facts.String }); len(texts) == 0 {
			texts = s.unknown(part)
		}
		for _, text := range texts {
			for _, start := range all {
				if i > 0 && !strings.HasSuffix(start, separator) && !strings.HasPrefix(text, separator) {
					start += separator
				}
				longer = append(longer, start+text)
			}
		}
		all = longer[:min(len(longer), maxTexts)]
	}
	return all
}

// computed knows the standard libraries' ways to make a string.
func (s *search) computed(call Value) []string {
	if call.Target() != nil {
		return nil
	}
	args, receiver := call.items(), call.With(call.Receiver())
	isText := func(v Value) bool {
		return slices.ContainsFunc(s.sources(v), func(source Value) bool { return s.spell(source) != nil })
	}
	switch strings.ToLower(strings.TrimSuffix(call.CalledName(), "!")) {
	case "sprintf", "format", "formatted":
		if isText(receiver) {
			args = append([]Value{receiver}, args...)
		}
		if len(args) > 0 {
			return s.format(args[0], args[1:])
		}
	case "join", "joinpath", "urljoin", "combine":
		if !isText(receiver) && len(args) > 1 && !slices.ContainsFunc(s.sources(args[0]), func(v Value) bool { return v.Op() == facts.Array }) {
			return s.join(args, "/")
		}
	case "trim", "strip", "lstrip", "rstrip", "trimspace", "trimsuffix", "trimprefix", "trimright", "trimend", "trimindent", "trimmargin", "dedent",
		"tostring", "to_string", "to_owned", "as_str", "into", "freeze", "squish", "str", "string", "text", "url", "uri", "create", "parse":
		if isText(receiver) {
			return s.texts(receiver)
		}
		if len(args) > 0 && isText(args[0]) {
			return s.texts(args[0])
		}
	}
	return nil
}

var verbs = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%[-+#0-9.]*[a-zA-Z@]|\$?\{\w*\}`) })

func (s *search) format(template Value, args []Value) []string {
	texts := slices.Clone(s.texts(template))
	for i, text := range texts {
		next := 0
		texts[i] = verbs().ReplaceAllStringFunc(text, func(verb string) string {
			name := strings.Trim(verb, "{}")
			at := slices.IndexFunc(args, func(arg Value) bool { return arg.Op() == facts.Pair && arg.Name() == name })
			switch {
			case at >= 0:
			case verb[0] == '%' || name == "":
				at, next = next, next+1
			case len(name) == 1 && name[0] >= '0' && name[0] <= '9':
				at = int(name[0] - '0')
			}
			if at < 0 || at >= len(args) {
				return verb
			}
			return s.texts(args[at])[0]
		})
	}
	return texts
}
