package routes

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/system/program"
)

// framework says what the calls on one library's routers do.
type framework struct {
	languages string
	packages  string // none if the names of its calls tell enough
	// implicit: a call with no receiver is on the router of the block or function around it.
	implicit bool
	// blocks: a group holds while its function runs, which is passed nothing.
	blocks bool
	// slash: the route "/" under a prefix ends in a slash.
	slash bool
	rules []rule
}

// action is what a call does to the router that it is made on.
type action uint8

const (
	adds     action = iota // adds a route
	serves                 // adds a route, or mounts the handler if that is a router, which then sees the whole path
	groups                 // gives a router under a prefix, or passes it to a function
	mounts                 // puts a router under a prefix
	remounts               // the same, in place of the prefix that the router was made with
	strips                 // gives its handler under a prefix
	renames                // sets the router's own prefix
	limits                 // says which methods the route or router takes
)

// rule reads the calls of some names.
type rule struct {
	action action
	names  string
	// args names the arguments in order: path, aliases, method, handler, parent, options (an object that holds them by name),
	// or _ for any other. "path?" and "name?" are there only if they are text, and "path..." goes on while it is. "last" is a handler after any middleware.
	args string
	// method is taken when no argument gives one. With none here, it is the one in the call's name, or any.
	method string
}

// The names that arguments have, in the languages that can give them by name.
var (
	pathNames    = []string{"path", "rule", "url", "prefix", "url_prefix", "pattern"}
	methodNames  = []string{"methods", "method", "httpMethods"}
	handlerNames = []string{"handler", "endpoint", "view_func", "use", "routes", "router", "blueprint", "app", "collection"}
)

// arguments are a call's, by what they are for.
type arguments struct {
	path, methods   []program.Value
	aliases         []program.Value // further paths
	handler, parent program.Value
	rest            []program.Value // from the first middleware to the handler
}

// read sorts the arguments of a call.
func (r *rule) read(p *program.Program, call program.Value) (a arguments) {
	var given []program.Value
	for _, arg := range call.Args() {
		if arg.Op() != facts.Pair {
			given = append(given, call.With(arg))
		}
	}
	if call.X().Op() == facts.Element {
		a.methods = []program.Value{call.With(call.X().Arg(0))}
	}
	named := []program.Value{call}
	for role := range strings.FieldsSeq(r.args) {
		taken := min(1, len(given))
		switch role {
		case "path?", "path...":
			taken = 0
			for taken < len(given) && (taken == 0 || role == "path...") && isText(p, given[taken], taken < len(given)-1) {
				taken++
			}
			fallthrough
		case "path":
			a.path = given[:taken]
		case "name?":
			if len(given) < 3 || given[0].Op() != facts.String || given[1].Op() != facts.String {
				taken = 0
			}
		case "aliases":
			a.aliases, taken = given, len(given)
		case "method":
			a.methods = given[:taken]
		case "method...":
			a.methods, taken = given, len(given)
		case "handler":
			a.rest = given[:taken]
		case "last":
			a.rest, taken = given, len(given)
		case "parent":
			if taken > 0 {
				a.parent = given[0]
			}
		case "options":
			for _, options := range given[:taken] {
				for _, source := range p.Sources(options) {
					if source.IsCall() { // createRoute({...}) only gives them a type
						source = source.Argument(0)
					}
					named = append(named, source)
				}
			}
		}
		given = given[taken:]
	}
	for _, holder := range named {
		byName := func(into *[]program.Value, names []string) {
			var found []program.Value // actix repeats a name for each method
			for _, arg := range holder.Args() {
				if arg.Op() == facts.Pair && slices.Contains(names, arg.Name()) && (into != &a.rest || arg.X().Op() != facts.String) {
					found = append(found, holder.With(arg.X()))
				}
			}
			if found != nil {
				*into = found
			}
		}
		byName(&a.path, pathNames)
		byName(&a.methods, methodNames)
		byName(&a.rest, handlerNames)
	}
	if len(a.path) == 0 {
		a.path = nil
	}
	if len(a.rest) > 0 {
		a.handler = a.rest[len(a.rest)-1]
	}
	return a
}

// isText tells a path from a handler, a router or middleware in its place.
func isText(p *program.Program, v program.Value, followed bool) bool {
	for _, source := range p.Items(v) {
		switch source.Op() {
		case facts.String, facts.Concat:
			return true
		case facts.Declared:
			return false
		}
	}
	if !followed || v.Target() != nil && v.Target().Kind.IsFunction() {
		return false
	}
	name, _ := v.Dotted()
	return endsWithAny(name, "path", "prefix", "url", "base") || strings.HasPrefix(p.Text(v), "/")
}

func endsWithAny(name string, endings ...string) bool {
	name = strings.ToLower(name)
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

// methodIn is the method in a name such as MapGet, add_get, MethodGet or Get, or "".
func methodIn(name string) string {
	for _, start := range [...]string{"Map", "add_", "Method", "METH_"} {
		name = strings.TrimPrefix(name, start)
	}
	if name == "del" {
		return "DELETE"
	}
	return httpMethod(name)
}

// methodsOf lists the methods that some values name, as texts or as a library's constants.
func methodsOf(p *program.Program, values []program.Value) (methods []string) {
	for _, v := range values {
		for _, item := range p.Items(v) {
			for _, source := range p.Sources(item) {
				for word := range strings.FieldsFuncSeq(source.Name(), func(r rune) bool { return r == ',' || r == ' ' }) {
					if method := methodIn(word); method != "" {
						methods = append(methods, method)
					}
				}
			}
		}
	}
	return methods
}

// pathsOf lists the paths that some arguments spell together. It is [""] if there are none.
func pathsOf(p *program.Program, parts []program.Value) []string {
	paths := []string{""}
	for i, part := range parts {
		var longer []string
		for _, item := range p.Items(part) {
			if item.Op() != facts.String && part.Op() != facts.Array {
				longer = nil
				break
			}
			longer = append(longer, p.Defaults(item)...)
		}
		if longer == nil {
			longer = p.Defaults(part)
		}
		if i > 0 {
			longer = []string{paths[0] + "/" + longer[0]}
		}
		paths = longer
	}
	return paths
}

// withoutGaps leaves out the unknown start of a path, which is a base that a deployment may set. Any other unknown part becomes a parameter.
func withoutGaps(path string) string {
	parts := strings.Split(path, program.Gap)
	var text strings.Builder
	for i, part := range parts {
		if i%2 == 0 {
			text.WriteString(part)
		} else if text.Len() > 0 && !endsWithAny(part, "prefix", "base", "basepath", "base_path", "root") {
			text.WriteString("{" + part + "}")
		}
	}
	return text.String()
}
