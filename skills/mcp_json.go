package skills

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

// jsonConfig is JSON that may have comments, which it keeps, as it does the layout.
type jsonConfig struct {
	root  *hujson.Value
	keys  []string // the path to omm's entry
	isNew bool
	eol   string
}

func parseJSON(text string, keys []string) (config, error) {
	c := jsonConfig{keys: append(slices.Clip(keys), serverName), isNew: strings.TrimSpace(text) == "", eol: lineEnd(text)}
	if c.isNew {
		text = "{\n}\n"
	}
	root, err := hujson.Parse([]byte(text))
	c.root = &root
	return c, err
}

func pointer(keys []string) string { return "/" + strings.Join(keys, "/") }

func (c jsonConfig) find(keys []string) *hujson.Value {
	if len(keys) == 0 {
		return c.root
	}
	return c.root.Find(pointer(keys))
}

func (c jsonConfig) entry() object {
	found := c.find(c.keys)
	if found == nil {
		return nil
	}
	value := found.Clone()
	value.Minimize()
	var server object
	if json.Unmarshal(value.Pack(), &server) != nil || server == nil {
		return object{}
	}
	return server
}

// add puts the server, inside whichever of its parents are missing, in the nearest one that is there.
func (c jsonConfig) add(server object) (string, error) {
	_, env := environment(server)
	depth := len(c.keys) - 1
	for ; c.find(c.keys[:depth]) == nil; depth-- {
		server = object{c.keys[depth]: server}
	}
	parent, ok := c.find(c.keys[:depth]).Value.(*hujson.Object)
	if !ok {
		return "", errors.New("its list of servers is not a JSON object")
	}
	if len(parent.Members) == 0 && !c.isNew {
		env[keepMark] = pointer(c.keys[:depth])
	}
	indent := strings.Repeat("  ", depth+1)
	data, _ := json.MarshalIndent(server, indent, "  ")
	value, err := hujson.Parse([]byte(" " + strings.ReplaceAll(string(data), "\n", c.eol)))
	if n := len(parent.Members); n > 0 && parent.Members[n-1].Value.AfterExtra != nil {
		value.AfterExtra = hujson.Extra{} // a trailing comma
	}
	// A comment after the last member stays with it.
	comments := trimEnd(parent.AfterExtra)
	parent.AfterExtra = parent.AfterExtra[len(comments):]
	name := hujson.Value{BeforeExtra: hujson.Extra(comments + c.eol + indent), Value: hujson.String(c.keys[depth])}
	parent.Members = append(parent.Members, hujson.ObjectMember{Name: name, Value: value})
	return c.root.String(), err
}

func trimEnd(extra hujson.Extra) string { return strings.TrimRight(string(extra), " \t\r\n") }

func (c jsonConfig) replace(path []string, value string) (string, error) {
	found := c.find(slices.Concat(c.keys, path))
	if found == nil {
		return "", errForm
	}
	found.Value = hujson.String(value)
	return c.root.String(), nil
}

// remove also takes out the parents that are then empty.
func (c jsonConfig) remove() (string, error) {
	_, env := environment(c.entry())
	for depth := len(c.keys) - 1; depth >= 0; depth-- {
		parent, ok := c.find(c.keys[:depth]).Value.(*hujson.Object)
		if !ok {
			return "", errForm
		}
		c.removeMember(parent, c.keys[depth])
		if len(parent.Members) > 0 || trimEnd(parent.AfterExtra) != "" || env[keepMark] == pointer(c.keys[:depth]) {
			return c.root.String(), nil
		}
	}
	if trimEnd(c.root.BeforeExtra)+trimEnd(c.root.AfterExtra) != "" {
		return c.root.String(), nil
	}
	return "", nil
}

// removeMember leaves the comments in and around the member where it stood.
func (c jsonConfig) removeMember(parent *hujson.Object, name string) {
	i := slices.IndexFunc(parent.Members, func(m hujson.ObjectMember) bool { return m.Name.Value.(hujson.Literal).String() == name })
	member := parent.Members[i]
	parent.Members = slices.Delete(parent.Members, i, i+1)
	next := &parent.AfterExtra
	if i < len(parent.Members) {
		next = &parent.Members[i].Name.BeforeExtra
	}
	extras := append(extrasOf(member.Name), extrasOf(member.Value)...)
	if i == len(parent.Members) && i > 0 { // the new last member has a trailing comma if the old one had
		last := &parent.Members[i-1].Value
		extras, last.AfterExtra = slices.Insert(extras, 0, last.AfterExtra), nil
		if member.Value.AfterExtra != nil {
			last.AfterExtra = hujson.Extra{}
		}
	}
	comments := ""
	for _, extra := range extras {
		if trimEnd(extra) != "" {
			comments = c.follow(comments, trimEnd(extra))
		}
	}
	*next = hujson.Extra(c.follow(comments, string(*next)))
}

// follow puts more after comments, on a new line if a line comment might swallow it.
func (c jsonConfig) follow(comments, more string) string {
	rest := strings.TrimLeft(more, " \t\r")
	if strings.Contains(comments[strings.LastIndex(comments, "\n")+1:], "//") && !strings.HasPrefix(rest, "\n") {
		return comments + c.eol + more
	}
	return comments + more
}

// extrasOf lists the white space and comments in and around v, in order.
func extrasOf(v hujson.Value) []hujson.Extra {
	extras := []hujson.Extra{v.BeforeExtra}
	switch inner := v.Value.(type) {
	case *hujson.Object:
		for _, m := range inner.Members {
			extras = append(append(extras, extrasOf(m.Name)...), extrasOf(m.Value)...)
		}
		extras = append(extras, inner.AfterExtra)
	case *hujson.Array:
		for _, e := range inner.Elements {
			extras = append(extras, extrasOf(e)...)
		}
		extras = append(extras, inner.AfterExtra)
	}
	return append(extras, v.AfterExtra)
}
