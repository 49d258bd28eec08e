package skills

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"github.com/tailscale/hujson"
)

var errForm = errors.New("its servers are written in a form that omm cannot change")

const tomlServers = "mcp_servers"

// tomlConfig is Codex's config. It is changed as text, at the places that the parser gives.
type tomlConfig struct {
	text    string
	servers object
	rest    object
}

func parseTOML(text string) (tomlConfig, error) {
	c := tomlConfig{text: text, rest: object{}}
	err := toml.Unmarshal([]byte(text), &c.rest)
	c.servers, _ = c.rest[tomlServers].(object)
	delete(c.rest, tomlServers)
	return c, err
}

func (c tomlConfig) entry() object {
	server, _ := c.servers[serverName].(object)
	return server
}

// checked passes a new text that has an entry or none, as wanted, and means all else that the old one did.
func (c tomlConfig) checked(text string, hasEntry bool) (string, error) {
	others := func(c tomlConfig) object {
		servers := object{}
		maps.Copy(servers, c.servers)
		delete(servers, serverName)
		return object{"servers": servers, "rest": c.rest}
	}
	after, err := parseTOML(text)
	if err != nil || (after.entry() != nil) != hasEntry || !reflect.DeepEqual(others(after), others(c)) {
		return "", errForm
	}
	return text, nil
}

func (c tomlConfig) add(server object) (string, error) {
	var b strings.Builder
	if c.text != "" && !strings.HasSuffix(c.text, "\n") {
		b.WriteString("\n")
	}
	if c.text != "" {
		b.WriteString("\n")
	}
	b.WriteString("[" + tomlServers + "." + serverName + "]\n")
	if err := toml.NewEncoder(&b).SetTablesInline(true).Encode(server); err != nil {
		return "", err
	}
	return c.checked(c.text+strings.ReplaceAll(b.String(), "\n", lineEnd(c.text)), true)
}

// each visits the headers and keys of omm's entry, with their paths within it.
func (c tomlConfig) each(visit func(path []string, n *unstable.Node)) {
	p := unstable.Parser{KeepComments: true}
	p.Reset([]byte(c.text))
	var table []string
	for p.NextExpression() {
		n := p.Expression()
		if n.Kind == unstable.Comment {
			continue
		}
		var path []string
		if n.Kind == unstable.KeyValue {
			path = slices.Clone(table)
		}
		for keys := n.Key(); keys.Next(); {
			path = append(path, string(keys.Node().Data))
		}
		if n.Kind != unstable.KeyValue {
			table = path
		}
		if len(path) >= 2 && path[0] == tomlServers && path[1] == serverName {
			visit(path[2:], n)
		}
	}
}

func (c tomlConfig) replace(path []string, value string) (string, error) {
	text := ""
	c.each(func(at []string, n *unstable.Node) {
		if n.Kind == unstable.KeyValue && slices.Equal(at, path) && n.Value().Kind == unstable.String {
			raw := n.Value().Raw
			text = c.text[:raw.Offset] + string(hujson.String(value)) + c.text[raw.Offset+raw.Length:] // JSON's escapes are among TOML's
		}
	})
	return c.checked(text, true)
}

func (c tomlConfig) remove() (string, error) {
	var out []byte
	done, eol := 0, lineEnd(c.text)
	c.each(func(_ []string, n *unstable.Node) {
		start, end := c.linesOf(n)
		// The empty line before it set it apart.
		if gap := c.text[done:start]; gap == eol || strings.HasSuffix(gap, "\n"+eol) {
			start -= len(eol)
		}
		out = append(out, c.text[done:start]...)
		for _, comment := range commentsOf(n) {
			out = append(out, strings.TrimRight(comment, "\r")+eol...)
		}
		done = end
	})
	text := string(out) + c.text[done:]
	if strings.TrimSpace(text) == "" {
		text = ""
	}
	return c.checked(text, false)
}

// linesOf gives the offsets of the whole lines that a header or a key with its value stands on.
func (c tomlConfig) linesOf(n *unstable.Node) (start, end int) {
	raw := n.Raw
	if n.Kind != unstable.KeyValue {
		raw = n.Child().Raw
	}
	start, end = strings.LastIndex(c.text[:raw.Offset], "\n")+1, int(raw.Offset+raw.Length)
	if n := strings.Index(c.text[end:], "\n"); n >= 0 {
		return start, end + n + 1
	}
	return start, len(c.text)
}

// commentsOf lists the comments in n and after it.
func commentsOf(n *unstable.Node) (comments []string) {
	for ; n != nil; n = n.Next() {
		if n.Kind == unstable.Comment {
			comments = append(comments, string(n.Data))
		}
		comments = append(comments, commentsOf(n.Child())...)
	}
	return comments
}
