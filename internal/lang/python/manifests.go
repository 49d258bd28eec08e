package python

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/lang/manifest"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"

	"github.com/pelletier/go-toml/v2"
)

// project is a folder with a Python manifest.
type project struct {
	facts.Module
	roots   []string          // the folders that its imports start from
	scripts map[string]string // "package.module:function" by the name of the program
	// published says that its manifest describes it to the users of a package index.
	published bool
}

// readProjects returns the projects by folder.
func readProjects(p *lang.Project) map[string]*project {
	projects := map[string]*project{}
	for _, file := range p.Manifests("pyproject.toml", "setup.cfg", "setup.py", "requirements*.txt", "Pipfile") {
		dir := paths.Dir(file)
		if projects[dir] == nil {
			projects[dir] = &project{Module: facts.Module{Manifest: file, Dir: dir, Ecosystem: "python"}, scripts: map[string]string{}}
		}
		pr := projects[dir]
		text, _ := p.Read(file)
		named := pr.Name != ""
		switch paths.Base(file) {
		case "pyproject.toml", "Pipfile":
			var doc map[string]any
			if err := toml.Unmarshal([]byte(text), &doc); err != nil {
				p.Broken(file, err)
			}
			pr.readTOML(doc)
		case "setup.cfg", "setup.py":
			pr.readSetup(text)
		default:
			pr.require(strings.Split(text, "\n")...)
		}
		if !named && pr.Name != "" {
			pr.Manifest = file
		}
	}
	for dir, pr := range projects {
		for i, root := range pr.roots {
			pr.roots[i] = paths.Beside(pr.Manifest, root)
		}
		pr.roots = slices.DeleteFunc(append(pr.roots, dir, paths.Join(dir, "src")), func(root string) bool { return !p.HasDir(root) })
	}
	return projects
}

func (pr *project) readTOML(doc map[string]any) {
	for _, table := range []string{"project", "tool.poetry"} {
		pr.Name = cmp.Or(pr.Name, manifest.TextAt(doc, table+".name"))
		pr.Description = cmp.Or(pr.Description, manifest.TextAt(doc, table+".description"))
		for _, key := range []string{".classifiers", ".urls", ".homepage", ".keywords"} {
			pr.published = pr.published || manifest.ValueAt(doc, table+key) != nil
		}
		for _, key := range []string{".scripts", ".gui-scripts"} {
			for name, target := range manifest.TableAt(doc, table+key) {
				pr.scripts[name], _ = target.(string)
			}
		}
	}
	for _, key := range []string{"project.dependencies", "project.optional-dependencies", "dependency-groups"} {
		pr.require(manifest.TextsIn(manifest.ValueAt(doc, key))...)
	}
	for _, key := range []string{"tool.poetry.dependencies", "packages"} {
		pr.require(slices.Collect(maps.Keys(manifest.TableAt(doc, key)))...)
	}

	for _, key := range []string{"tool.setuptools.packages.find.where", "tool.uv.build-backend.module-root", "tool.maturin.python-source",
		"tool.pdm.build.package-dir", "tool.ruff.src", "tool.pytest.ini_options.pythonpath", "tool.pyright.extraPaths"} {
		pr.roots = append(pr.roots, manifest.TextsIn(manifest.ValueAt(doc, key))...)
	}
	pr.roots = append(pr.roots, manifest.TextsIn(manifest.TableAt(doc, "tool.setuptools.package-dir")[""])...)
	for _, folder := range manifest.TextsIn(manifest.ValueAt(doc, "tool.hatch.build.targets.wheel.packages")) {
		pr.roots = append(pr.roots, paths.Dir(strings.TrimSuffix(folder, "/")))
	}
	packages, _ := manifest.ValueAt(doc, "tool.poetry.packages").([]any)
	for _, entry := range packages {
		pr.roots = append(pr.roots, manifest.TextsIn(manifest.ValueAt(entry, "from"))...)
	}
}

// setupPatterns find the settings that setup.py and setup.cfg give as plain literals.
var setupPatterns = sync.OnceValue(func() (patterns struct{ name, description, root, script, requires *regexp.Regexp }) {
	patterns.name = regexp.MustCompile(`(?m)(?:^name *= *|\bname *= *["'])([\w.-]+)`)
	patterns.description = regexp.MustCompile(`(?m)(?:^description *= *|\bdescription *= *["'])([^"'\n]+)`)
	patterns.root = regexp.MustCompile(`package_dir\s*=\s*(?:\{\s*["']{2}\s*:\s*["']|= *)([\w./-]+)`)
	patterns.script = regexp.MustCompile(`([\w.-]+) *= *([\w.]+:[\w.]+)["',]*(?:\]|\n)`)
	patterns.requires = regexp.MustCompile(`install_requires *= *(\[(?:[^\[\]]|\[[^\]]*\])*\]|(?:\n[ \t]+.*)+)`)
	return patterns
})

func (pr *project) readSetup(text string) {
	patterns := setupPatterns()
	first := func(pattern *regexp.Regexp) string {
		if m := pattern.FindStringSubmatch(text); m != nil {
			return m[1]
		}
		return ""
	}
	pr.Name, pr.published = cmp.Or(pr.Name, first(patterns.name)), pr.published || first(patterns.name) != ""
	pr.Description = cmp.Or(pr.Description, first(patterns.description))
	pr.roots = append(pr.roots, first(patterns.root))
	for _, m := range patterns.script.FindAllStringSubmatch(text, -1) {
		pr.scripts[m[1]] = m[2]
	}
	pr.require(strings.FieldsFunc(strings.TrimPrefix(first(patterns.requires), "["), func(r rune) bool { return r == '\n' || r == ',' })...)
}

// require adds the package that each requirement, such as "requests[socks]>=2", starts with.
func (pr *project) require(requirements ...string) {
	for _, r := range requirements {
		r = strings.TrimLeft(r, " \t\"'")
		end := strs.WordEnd(r, 0)
		for end > 0 && end < len(r) && (r[end] == '-' || r[end] == '.') {
			end = strs.WordEnd(r, end+1)
		}
		if name := r[:end]; name != "" && name != "python" && !strs.HasAnyPrefix(r[end:], "+", ":", "]") {
			pr.Requires = append(pr.Requires, name)
		}
	}
}

// normalName is a name as the package python compares it, with "_" for its separators.
func normalName(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '.' {
			return '_'
		}
		return r
	}, strings.ToLower(name))
}

// distributions names the well-known packages that are imported by another name.
var distributions = map[string]string{
	"PIL": "pillow", "bs4": "beautifulsoup4", "cv2": "opencv-python", "sklearn": "scikit-learn", "skimage": "scikit-image",
	"attr": "attrs", "git": "GitPython", "MySQLdb": "mysqlclient", "OpenSSL": "pyOpenSSL", "Crypto": "pycryptodome",
	"yaml": "PyYAML", "jwt": "PyJWT", "dotenv": "python-dotenv", "dateutil": "python-dateutil", "grpc": "grpcio",
	"rest_framework": "djangorestframework", "pkg_resources": "setuptools", "fitz": "PyMuPDF",
}

// standardModules holds the top-level modules of the standard library, past ones too.
var standardModules = sync.OnceValue(func() map[string]bool {
	return set.Words(`__future__ __main__ _ast _collections_abc _socket _thread _typeshed _winapi abc aifc annotationlib argparse array ast asynchat
		asyncio asyncore atexit audioop base64 bdb binascii bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs
		codeop collections colorsys compileall compression concurrent configparser contextlib contextvars copy copyreg crypt csv ctypes
		curses dataclasses datetime dbm decimal difflib dis distutils doctest email encodings ensurepip enum errno faulthandler fcntl
		filecmp fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp gzip hashlib heapq
		hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools json keyword lib2to3 linecache locale logging
		lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc nis nntplib nt ntpath
		nturl2path numbers opcode operator optparse os ossaudiodev pathlib pdb pickle pickletools pipes pkgutil platform plistlib poplib
		posix posixpath pprint profile profiling pstats pty pwd py_compile pyclbr pydoc pyexpat queue quopri random re readline reprlib
		resource rlcompleter runpy sched secrets select selectors shelve shlex shutil signal site smtpd smtplib sndhdr socket
		socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string stringprep struct subprocess sunau
		symtable sys sysconfig syslog tabnanny tarfile telnetlib tempfile termios textwrap threading time timeit tkinter token tokenize
		tomllib trace traceback tracemalloc tty turtle types typing unicodedata unittest urllib uu uuid venv warnings wave weakref
		webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo`)
})
