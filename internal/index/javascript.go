package index

import (
	"path"
	"slices"
	"strings"
)

func init() {
	npm := &ecosystem{link: linkJS}
	for _, l := range []*language{
		{name: "javascript", extensions: []string{".js", ".jsx", ".mjs", ".cjs"}, interpreters: []string{"node"}, extract: extractScript},
		{name: "typescript", extensions: []string{".ts", ".tsx", ".mts", ".cts"}, interpreters: []string{"tsx", "ts-node", "bun", "deno"}, extract: extractScript},
		{name: "vue", extensions: []string{".vue"}, extract: extractComponent},
		{name: "svelte", extensions: []string{".svelte"}, extract: extractComponent},
		{name: "astro", extensions: []string{".astro"}, extract: extractComponent},
	} {
		l.syntax, l.ecosystem, l.role, l.skims = backtickSyntax, npm, jsRole, true
		register(l)
	}
}

func jsRole(file string) Role {
	name := baseOf(file)
	stem := strings.TrimSuffix(name, path.Ext(name))
	switch mark := path.Ext(stem); {
	case strings.Contains(file, "node_modules/"):
	case slices.Contains([]string{".test", ".spec", ".test-d", ".e2e", ".e2e-spec", ".cy", ".stories", ".bench"}, mark),
		slices.Contains([]string{"test", "setupTests", "jest.setup", "vitest.setup"}, stem) && testFolder(file) == "" && !folderNamed(file, "commands", "cmd", "cli"):
		return Test
	case slices.Contains([]string{".min", ".bundle", ".gen", ".generated"}, mark), strings.HasSuffix(stem, "_pb"), strings.HasPrefix(name, ".pnp."),
		folderNamed(file, "dist", ".next", ".nuxt", ".svelte-kit", "storybook-static"):
		return Generated
	case isRoute(file, stem):
		return Source
	}
	return ""
}

// isRoute reports whether a folder named as one for tests is a part of a page's address, as in Next's app/test/page.tsx.
func isRoute(file, stem string) bool {
	folder := testFolder(file)
	if folder == "" || strings.HasPrefix(baseOf(folder), "_") {
		return false
	}
	return folderNamed(folder, "pages") ||
		folderNamed(folder, "app", "routes") && (strings.HasPrefix(stem, "+") || slices.Contains(routeFiles, stem))
}

var routeFiles = []string{"page", "route", "layout", "loading", "error", "not-found", "template", "default"}

func extractScript(f *File, src string) {
	ext := path.Ext(f.Path)
	// Qt keeps translations in XML files of the same extension.
	if ext == ".ts" && hasAnyPrefix(src, "<?xml", "<!DOCTYPE") {
		f.generated = true
		return
	}
	f.Entry = f.Entry || strings.HasPrefix(src, "#!")
	f.Doc = backtickSyntax.openingDoc(src)
	readJS(f, src, ext != ".ts" && ext != ".mts" && ext != ".cts")
}

func readJS(f *File, src string, jsx bool) {
	t := lexJS(src, jsx)
	defer t.release(f)
	end := t.finish()
	(&jsImports{tokens: t, f: f}).read(end)
	if !f.skimmed {
		(&jsSymbols{tokens: t, f: f}).read(end)
	}
}

// extractComponent reads the script blocks of a Vue, Svelte or Astro file.
func extractComponent(f *File, src string) {
	var code strings.Builder // the scripts, each on its own lines of the file
	copied := 0
	keep := func(start, end int) {
		code.WriteString(strings.Repeat("\n", strings.Count(src[copied:start], "\n")))
		code.WriteString(src[start:end])
		code.WriteByte(';')
		copied = end
	}
	if f.Language == "astro" && strings.HasPrefix(src, "---\n") {
		if end, closed := after(src, len("---"), "\n---"); closed {
			keep(len("---"), end-len("---"))
		}
	}
	jsx, lines := false, lineCounter{src: src}
	for _, s := range scriptsIn(src, copied) {
		if spec := attribute(s.tag, "src"); strings.HasPrefix(spec, ".") || f.Language == "vue" && spec != "" {
			f.Imports = append(f.Imports, Import{Spec: spec, Line: lines.line(s.start)})
		}
		if !strings.Contains(attribute(s.tag, "type"), "json") {
			jsx = jsx || strings.HasSuffix(attribute(s.tag, "lang"), "sx")
			keep(s.start, s.end)
		}
	}
	readJS(f, code.String(), jsx)
	name := strings.TrimSuffix(baseOf(f.Path), path.Ext(f.Path))
	f.Symbols = slices.Insert(f.Symbols, 0, Symbol{Name: name, Kind: "class", Line: 1, Exported: true})
}

// script is a script element: its opening tag, and the offsets of its content.
type script struct {
	tag        string
	start, end int
}

// scriptsIn lists the script elements of HTML from an offset on, leaving out those in comments.
func scriptsIn(html string, at int) (scripts []script) {
	for {
		var found bool
		if at, found = after(html, at, "<"); !found {
			return scripts
		}
		if strings.HasPrefix(html[at:], "!--") {
			at, _ = after(html, at, "-->")
		} else if hasAnyPrefix(html[at:], "script>", "script ", "script\n", "script\t") && !strings.ContainsAny(html[max(0, at-2):at-1], "\"'`") {
			s := script{start: at}
			for s.start < len(html) && html[s.start] != '>' {
				if c := html[s.start]; c == '"' || c == '\'' {
					s.start, _ = after(html, s.start+1, string(c))
				} else {
					s.start++
				}
			}
			s.tag, s.start = html[at:s.start], min(s.start+1, len(html))
			if s.end = s.start; !strings.HasSuffix(s.tag, "/") {
				if s.end, found = after(html, s.start, "</script"); found {
					s.end -= len("</script")
				}
			}
			scripts, at = append(scripts, s), s.end
		}
	}
}

// attribute is the value of a tag's attribute that has no space in it, or "".
func attribute(tag, name string) string {
	for field := range strings.FieldsSeq(tag) {
		if value, ok := strings.CutPrefix(field, name+"="); ok {
			return strings.Trim(strings.TrimSuffix(value, "/"), `"'`)
		}
	}
	return ""
}
