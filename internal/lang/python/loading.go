package python

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/strs"
)

// followStrings finds the modules that a file names in strings. One that it loads or refers to by such a name
// becomes an implicit import. Any other, as in a list of settings, is taken to be loaded by something.
func (l *linker) followStrings(f *facts.File) {
	for e := range f.All() {
		if e.Op() == facts.String && f.Role != facts.Test {
			if file, _ := l.named(f, e.Name()); file != nil {
				file.Autoloaded = true
			}
		}
		if e.Op() != facts.Call || e.NumArgs() == 0 {
			continue
		}
		switch e.CalledName() {
		case "include":
			spec := e.Arg(0)
			if spec.Op() == facts.Tuple { // with the name of its app
				spec = spec.Arg(0)
			}
			if l.usesDjango {
				l.importNamed(f, spec, l.named)
			}
		case "import_module", "import_string", "__import__":
			l.importNamed(f, e.Arg(0), l.named)
		case "ForeignKey", "OneToOneField", "ManyToManyField", "get_model":
			for _, label := range [...]facts.Expr{e.Arg(0), e.Pair("to"), e.Pair("through")} {
				if l.usesDjango {
					l.importNamed(f, label, l.model)
				}
			}
		}
	}
}

func (l *linker) importNamed(f *facts.File, text facts.Expr, find func(*facts.File, string) (*facts.File, string)) {
	if text.Op() != facts.String {
		return
	}
	if to, name := find(f, text.Name()); to != nil && to != f {
		im := facts.Import{Spec: text.Name(), Line: text.Line(), Implicit: true, InBody: text.InBody(), Names: strings.Fields(name)}
		im.Resolve(to.Path)
		f.Imports = append(f.Imports, im)
	}
}

// named finds the file that "package.module", "package.module.name" or "package.module:name" stands for, and that name.
func (l *linker) named(f *facts.File, text string) (*facts.File, string) {
	if end := strs.WordEnd(text, 0); end == 0 || end == len(text) || text[end] != '.' && text[end] != ':' || !l.names[text[:end]] {
		return nil, ""
	}
	if file := l.modules[l.locate(f.Path, text)]; file != "" {
		return l.project.File(file), ""
	}
	cut := strings.LastIndexAny(text, ".:")
	if file := l.project.File(l.modules[l.locate(f.Path, text[:cut])]); l.namesOf(file).top[text[cut+1:]] != nil {
		return file, text[cut+1:]
	}
	return nil, ""
}

// model finds the file that declares the Django model "app.Model", or "Model" of the file's own app.
func (l *linker) model(f *facts.File, label string) (*facts.File, string) {
	app, name, qualified := strings.Cut(label, ".")
	if !qualified {
		app, name = appOf(f.Path), label
	}
	if l.models == nil {
		l.models = map[string][]*facts.File{}
		for _, file := range l.files {
			for _, s := range file.Declarations {
				if key := strings.ToLower(appOf(file.Path) + "." + s.Name); s.Kind == facts.Class && key[0] != '.' {
					l.models[key] = append(l.models[key], file)
				}
			}
		}
	}
	found := paths.Closest(f.Path, l.models[strings.ToLower(app+"."+name)], func(file *facts.File) string { return file.Path })
	// A migration means the model as it was then.
	if len(found) != 1 || paths.InFolderNamed(f.Path, "migrations") {
		return nil, ""
	}
	return found[0], name
}

// appOf is the name of the Django app whose models a file holds, or "".
func appOf(file string) string {
	if paths.Base(file) != "models.py" {
		if file = paths.Dir(file); paths.Base(file) != "models" {
			return ""
		}
	}
	return paths.Base(paths.Dir(file))
}

// isAutoloaded reports whether Python, a tool or a framework loads a file for its name or its folder's.
func (l *linker) isAutoloaded(file string) bool {
	name, dir := paths.Base(file), paths.Dir(file)
	switch name {
	case "__init__.py", "setup.py", "conftest.py", "conf.py", "noxfile.py", "fabfile.py", "tasks.py", "sitecustomize.py",
		"wsgi.py", "asgi.py", "gunicorn.conf.py", "celeryconfig.py", "locustfile.py":
		return true
	case "admin.py", "apps.py", "models.py", "settings.py":
		return l.usesDjango
	}
	return paths.InFolderNamed(file, "migrations", "alembic") || paths.Base(dir) == "templatetags" || strings.HasSuffix(dir, "management/commands")
}

// isPublic reports whether a file lies in a package of a library. Python hides nothing, so all its modules count.
func (l *linker) isPublic(file string) bool {
	pr, _ := paths.Nearest(l.projects, file)
	if pr == nil || pr.Name == "" || !pr.published && l.declared[normalName(pr.Name)] == "" {
		return false
	}
	return slices.ContainsFunc(pr.roots, func(root string) bool {
		top := strs.Before(strings.TrimPrefix(file, root+"/"), "/")
		return paths.Within(root, file) && (l.isPackage(paths.Join(root, top)) || root != pr.Dir || top == normalName(pr.Name)+".py")
	})
}

// inPrivateModule reports whether a symbol's module, or a package around it, is marked as private by its name.
func inPrivateModule(s *facts.Symbol) bool {
	return slices.ContainsFunc(strings.Split(s.File.Path, "/"), func(name string) bool {
		return strings.HasPrefix(name, "_") && !strings.HasPrefix(name, "__")
	})
}

// markScript marks where the program starts that a manifest gives as "package.module:function".
func (l *linker) markScript(manifest, target string) {
	module, function, _ := strings.Cut(target, ":")
	f := l.project.File(l.modules[l.locate(manifest, strings.TrimSpace(module))])
	if f == nil {
		return
	}
	f.Entry = true
	for _, s := range l.namesOf(f).top[strings.TrimSpace(function)] {
		s.Modifiers |= facts.Main
	}
}
