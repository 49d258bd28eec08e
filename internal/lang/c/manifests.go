package c

import (
	"cmp"
	"encoding/json"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/lang/manifest"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
)

// build is what the build files of C and C++ say, as far as it is spelled out in them.
type build struct {
	folders  map[string][]string // the include folders, by the folder of the file that names them
	named    map[string]bool     // all of them
	packages []string
	// lists holds for each source file, without its extension, the lists of sources or objects that name it.
	lists map[string][]int
	count int // of those lists

	offered map[string][]string // the include folders that each CMake target passes on to those that link it
	links   map[string][]string // the libraries that each links
	linked  map[string][]string // those that the targets of a folder link
}

var patterns = sync.OnceValue(func() (p struct{ flag, call, word *regexp.Regexp }) {
	p.flag = regexp.MustCompile(`(?:^|[\s"'=])-(?:I|isystem|iquote) ?([^\s"',;]+)`)
	p.call = regexp.MustCompile(`(?i)\b(\w*include_directories|target_link_libraries|project|add_library|add_executable|executable|find_package|dependency|FetchContent_Declare)\s*\(([^)]*)\)`)
	p.word = regexp.MustCompile(`[^\s"',\[\]]+`)
	return p
})

func readBuild(p *lang.Project) *build {
	c := &build{
		folders: map[string][]string{}, named: map[string]bool{}, lists: map[string][]int{},
		offered: map[string][]string{}, links: map[string][]string{}, linked: map[string][]string{},
	}
	for _, file := range p.Manifests("CMakeLists.txt", "meson.build", "Makefile", "makefile", "GNUmakefile", "Makefile.am", "Makefile.in", "*.mk", "compile_flags.txt") {
		text, _ := p.Read(file)
		text = (&comment.Syntax{Line: []string{"#"}, Quotes: `"`}).Strip(text)
		for line := range strings.Lines(text) {
			if strings.Contains(line, "-I") || strings.Contains(line, "-i") {
				for _, m := range patterns().flag.FindAllStringSubmatch(line, -1) {
					c.addFolder(paths.Dir(file), includeFolder(p, file, m[1]))
				}
			}
		}
		if name := paths.Base(file); name == "CMakeLists.txt" || name == "meson.build" {
			c.readCalls(p, file, text)
			c.readLists(file, strings.FieldsFunc(text, func(r rune) bool { return r == ')' || r == ']' }))
		} else {
			c.readLists(file, strings.Split(strings.ReplaceAll(text, "\\\n", " "), "\n"))
		}
	}
	c.followLinks()
	for _, file := range p.Manifests("vcpkg.json") {
		var doc struct{ Dependencies []any }
		text, _ := p.Read(file)
		if err := json.Unmarshal([]byte(text), &doc); err != nil {
			p.Broken(file, err)
		}
		for _, dependency := range doc.Dependencies {
			name, _ := dependency.(string)
			c.packages = append(c.packages, cmp.Or(name, manifest.TextAt(dependency, "name")))
		}
	}
	c.packages = set.Sorted(c.packages)
	return c
}

// readCalls reads the commands of CMake and Meson, which look alike.
func (c *build) readCalls(p *lang.Project, file, text string) {
	m := facts.Module{Manifest: file, Ecosystem: "cmake"}
	if paths.Base(file) == "meson.build" {
		m.Ecosystem = "meson"
	}
	var targets []string
	dir := paths.Dir(file)
	for _, call := range patterns().call.FindAllStringSubmatch(text, -1) {
		words := patterns().word.FindAllString(call[2], -1)
		if len(words) == 0 {
			continue
		}
		switch command, name := strings.ToLower(call[1]), strings.ReplaceAll(words[0], "${PROJECT_NAME}", m.Name); {
		case strings.HasSuffix(command, "include_directories"):
			if command[0] == 't' { // the first word is the target
				words = words[1:]
			}
			private := command[0] != 't'
			for _, word := range words {
				private = word == "PRIVATE" || private && word != "PUBLIC" && word != "INTERFACE"
				folder := includeFolder(p, file, word)
				if c.addFolder(dir, folder); folder != "" && !private {
					c.offered[name] = append(c.offered[name], folder)
				}
			}
		case command == "target_link_libraries":
			c.links[name], c.linked[dir] = append(c.links[name], words[1:]...), append(c.linked[dir], words[1:]...)
		case command == "add_library" && len(words) > 2 && words[1] == "ALIAS" && strings.Contains(name, "::"):
			c.links[name] = words[2:]
		case name == "" || strings.ContainsAny(name, "$:"):
		case command == "project":
			m.Name = name
		case command == "add_library":
			targets = append(targets, name)
		case strings.HasSuffix(command, "executable"):
			targets, m.Executables = append(targets, name), append(m.Executables, name)
		default:
			m.Requires = append(m.Requires, name)
		}
	}
	c.packages = append(c.packages, m.Requires...)
	if m.Name = cmp.Or(m.Name, cmp.Or(targets...)); m.Name != "" {
		p.AddModule(m)
	}
}

// includeFolder is the folder that a word names, or "". A variable that starts its path is taken
// for the build file's folder or one above, whichever has the rest.
func includeFolder(p *lang.Project, file, word string) string {
	word = strings.TrimSuffix(strings.TrimPrefix(word, "$<BUILD_INTERFACE:"), ">")
	bases := []string{paths.Dir(file)}
	if strings.HasPrefix(word, "$") {
		variable, rest, _ := strings.Cut(word, "/")
		upper := strings.ToUpper(variable)
		top := strs.ContainsAny(upper, "SOURCE_DIR", "TOP", "ROOT") && !strings.Contains(upper, "CURRENT")
		if strs.ContainsAny(upper, "BINARY", "BUILD", "INSTALL", "PREFIX", "INCLUDE") || rest == "" && !strs.ContainsAny(upper, "SOURCE_DIR", "LIST_DIR", "SRCDIR", "CURDIR") {
			return ""
		}
		if word = rest; top {
			bases = slices.Collect(paths.Ancestors(file))
			slices.Reverse(bases)
		}
	}
	for _, base := range bases {
		if folder := path.Join(base, word); p.HasDir(folder) && !path.IsAbs(word) {
			return folder
		}
	}
	return ""
}

// addFolder notes an include folder of the files below dir.
func (c *build) addFolder(dir, folder string) {
	if folder != "" && !slices.Contains(c.folders[dir], folder) {
		c.folders[dir], c.named[folder] = append(c.folders[dir], folder), true
	}
}

// followLinks gives each folder the include folders of the libraries that it links, directly or not.
func (c *build) followLinks() {
	for dir, queue := range c.linked {
		for seen := map[string]bool{}; len(queue) > 0; queue = queue[1:] {
			if library := queue[0]; !seen[library] {
				seen[library], queue = true, append(queue, c.links[library]...)
				for _, folder := range c.offered[library] {
					c.addFolder(dir, folder)
				}
			}
		}
	}
}

// readLists notes the sources and objects that each statement of a build file names. They end up in one program.
func (c *build) readLists(file string, statements []string) {
	for _, statement := range statements {
		c.count++
		for word := range strings.FieldsFuncSeq(statement, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`"',=:([`, r) }) {
			if extension := path.Ext(word); extension != "" && (extension == ".o" || extension == ".obj" || !isHeader(word)) {
				if at := strings.LastIndexAny(word, ")}"); at >= 0 { // a variable, taken for the file's own folder
					word = word[at+1:]
				}
				key := stem(path.Join(paths.Dir(file), word))
				c.lists[key] = append(c.lists[key], c.count)
			}
		}
	}
}

// together reports whether one list names both files.
func (c *build) together(a, b *facts.File) bool {
	others := c.lists[stem(b.Path)]
	return slices.ContainsFunc(c.lists[stem(a.Path)], func(list int) bool { return slices.Contains(others, list) })
}

func stem(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }
