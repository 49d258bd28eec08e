package calls

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// class is what javap prints of one class file. Names are binary: a/b/Outer$Inner.
type class struct {
	name, file string
	parents    []string        // the superclass, then the interfaces
	methods    map[string]bool // name:descriptor
	invokes    []invoke
}

type invoke struct {
	offset, line            int
	owner, name, descriptor string
}

var (
	classHeader = regexp.MustCompile(`(?m)^(?:\w+ )*(?:class|interface) (.*)$`)
	sourceName  = regexp.MustCompile(`(?m)^SourceFile: "(.*)"$`)
	typeArgs    = regexp.MustCompile(`<[^<>]*>`)
	methodStart = regexp.MustCompile(`(?m)^  (?:\S.*?)??([\w$.]+)?(?:\(.*|\{\});\n    descriptor: (\(.*)\n    flags:(.*)`)
	invocation  = regexp.MustCompile(`(?m)^ +(\d+): invoke\w+ .*// (?:Interface)?Method (?:(\S+)\.)?"?([^":.]+)"?:(\S+)$`)
	lineEntry   = regexp.MustCompile(`(?m)^ +line (\d+): (\d+)$`)
	localClass  = regexp.MustCompile(`^.*[/$]\d*`)
)

// readClasses binds calls as the JVM does, from the class files in Built.
func readClasses(in Input, files []string) (Truth, error) {
	names, err := filesIn(in.Built, ".class")
	if err != nil {
		return nil, err
	}
	classes := map[string]*class{}
	const batch = 500 // keeps a command line short enough
	for some := range slices.Chunk(names, batch) {
		args := []string{"-v", "-p"}
		for _, name := range some {
			args = append(args, filepath.Join(in.Built, name))
		}
		output, err := in.Run(nil, "javap", args...)
		if err != nil {
			return nil, err
		}
		for text := range strings.SplitSeq(string(output), "\nClassfile ") {
			if c := parseClass(text, files); c != nil {
				classes[c.name] = c
			}
		}
	}
	compiled := Truth{}
	for _, c := range classes {
		sites := compiled[c.file]
		for _, call := range c.invokes {
			sites = append(sites, bindInvoke(classes, call))
		}
		compiled[c.file] = sites
	}
	truth := Truth{}
	for file, bound := range compiled {
		if truth[file], err = in.writtenCalls(file); err != nil {
			return nil, err
		}
		bindWritten(truth[file], bound)
	}
	return truth, nil
}

// bindWritten gives each compiled call to the nearest written one of its name.
func bindWritten(written, compiled []Site) {
	// A constructor is invoked after its arguments, so its line may be some way from its name.
	const reach = 3
	slices.SortFunc(compiled, func(a, b Site) int {
		return byPlace(Call{Line: a.Line, Target: a.Target}, Call{Line: b.Line, Target: b.Target})
	})
	for distance := range reach + 1 {
		compiled = slices.DeleteFunc(compiled, func(c Site) bool {
			i := slices.IndexFunc(written, func(w Site) bool {
				return w.Target == "" && w.Name == c.Name && max(w.Line-c.Line, c.Line-w.Line) == distance
			})
			if i >= 0 {
				written[i].Target, written[i].Construction = c.Target, c.Construction
			}
			return i >= 0
		})
	}
}

func bindInvoke(classes map[string]*class, call invoke) Site {
	site := Site{Line: call.line, Name: call.name, Target: Outside, Construction: call.name == "<init>"}
	owner := classes[call.owner]
	if site.Construction {
		name := call.owner
		if owner != nil && localClass.FindString(name) == name { // anonymous: the source names what it extends
			name = owner.parents[len(owner.parents)-1]
		}
		site.Name, owner = localClass.ReplaceAllString(name, ""), classes[name]
	} else {
		owner = declaring(classes, owner, call.name+":"+call.descriptor)
	}
	if owner != nil {
		site.Target = owner.file
	}
	return site
}

func declaring(classes map[string]*class, c *class, method string) *class {
	if c == nil || c.methods[method] {
		return c
	}
	for _, parent := range c.parents {
		if found := declaring(classes, classes[parent], method); found != nil {
			return found
		}
	}
	return nil
}

// parseClass returns nil unless exactly one of the files can be the source.
func parseClass(text string, files []string) *class {
	header, source := classHeader.FindStringSubmatch(text), sourceName.FindStringSubmatch(text)
	if header == nil || source == nil {
		return nil
	}
	declaration := header[1]
	for typeArgs.MatchString(declaration) {
		declaration = typeArgs.ReplaceAllString(declaration, "")
	}
	names := strings.Fields(strings.NewReplacer(" extends ", " ", " implements ", " ", ",", " ", ".", "/").Replace(declaration))
	c := &class{name: names[0], parents: append([]string{"java/lang/Object"}, names[1:]...), methods: map[string]bool{}}
	sources := slices.DeleteFunc(slices.Clone(files), func(file string) bool {
		return !strings.HasSuffix("/"+file, "/"+path.Join(path.Dir(c.name), source[1]))
	})
	if len(sources) != 1 {
		return nil
	}
	c.file = sources[0]
	starts := methodStart.FindAllStringIndex(text, -1)
	for i, start := range starts {
		end := len(text)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		c.addMethod(text[start[0]:end])
	}
	return c
}

func (c *class) addMethod(text string) {
	head := methodStart.FindStringSubmatch(text)
	if strings.Contains(head[3], "ACC_BRIDGE") {
		return
	}
	c.methods[head[1]+":"+head[2]] = true
	entries := lineEntry.FindAllStringSubmatch(text, -1)
	for _, m := range invocation.FindAllStringSubmatch(text, -1) {
		call := invoke{offset: number(m[1]), owner: m[2], name: m[3], descriptor: m[4]}
		if call.owner == "" {
			call.owner = c.name
		}
		for _, entry := range entries {
			if number(entry[2]) <= call.offset {
				call.line = number(entry[1])
			}
		}
		c.invokes = append(c.invokes, call)
	}
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
