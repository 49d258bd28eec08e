package outline

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/plain"
	"omm/internal/set"
	"omm/internal/words"
)

// placeholders are what manifests call a project that nobody named.
var placeholders = set.Words("root monorepo workspace project app main parent src")

// isProject tells whether the files are the whole product, with or without its auxiliary files.
func (o *Outliner) isProject(files []*file) bool { return productFiles(files) == o.productFiles }

func (o *Outliner) projectTitle() string { return cmp.Or(o.project, "Overall architecture") }

// mainModule is the module at the root, or else the one that holds all the code.
func (o *Outliner) mainModule() *facts.Module {
	d := o.root
	for d.module == nil && d.loose == 0 && len(d.subfolders) == 1 {
		d = d.subfolders[0]
	}
	return d.module
}

// projectName comes from the manifest or the README. The checkout's folder
// differs between people, so its name is never used.
func (o *Outliner) projectName(files []*file) string {
	if m := o.mainModule(); m != nil {
		if name := shortName(m.Name); name != "" && !placeholders[name] {
			return plain.Shorten(plain.Line(name), MaxTitle)
		}
	}
	asked, _ := whatIs(o.readmeText())
	if name := cmp.Or(o.root.subject(), asked, heading(o.readmeText())); name != "" {
		return name
	}
	if core, _ := splitAuxiliary(files); len(core) > 0 {
		return plain.Line(folderName(o.root, commonFolder(core)))
	}
	return ""
}

// lastName drops a module's host, group and version.
func lastName(name string) string {
	scope, last := path.Split(name)
	if version := strings.TrimPrefix(last, "v"); scope != "" && (placeholders[last] || strings.Trim(version, "0123456789") == "") {
		last = strings.TrimPrefix(path.Base(scope), "@")
	}
	return strings.TrimLeft(last[strings.LastIndexByte(last, ':')+1:], ".")
}

// shortName is lastName without what marks the root of a workspace.
func shortName(name string) string {
	name = lastName(name)
	for _, suffix := range []string{"-monorepo", "-root", "-parent", "-workspace"} {
		name = strings.TrimSuffix(name, suffix)
	}
	return name
}

// projectDoc is what the README, the manifest or the main package says that the project is.
func (o *Outliner) projectDoc(files []*file) string {
	if said := definitionIn(o.readmeText(), o.project); said != "" {
		return said
	}
	if name, answer := whatIs(o.readmeText()); answer != "" && bareName(name) == bareName(o.project) {
		return answer
	}
	readme, manifest, code := o.root.introduction(3), "", ""
	if m := o.mainModule(); m != nil {
		manifest = prose(m.Description, 2)
	}
	first := strings.ToLower(prose(readme, 1))
	namesIt := !slices.ContainsFunc(words.Lower(o.project), func(word string) bool { return !strings.Contains(first, word) })
	if readme != "" && (namesIt || strings.Count(manifest, " ") < 4) {
		return readme
	}
	for _, m := range o.ix.Modules { // in a workspace, the module that bears the project's name
		if name := lastName(m.Name); manifest == "" && name != "" && slices.Contains([]string{name, name + "js"}, strings.ToLower(o.project)) {
			manifest = prose(m.Description, 2)
		}
	}
	if len(files) > 0 {
		dir := commonFolder(files)
		code = folderDoc(files, dir, dir)
	}
	return cmp.Or(manifest, code)
}
