package c

import (
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/link"
	"omm/internal/parallel"
	"omm/internal/paths"
	"omm/internal/strs"
)

// includes finds the file that each #include means.
type includes struct {
	*lang.Project
	*build
	byName map[string][]*facts.File // all that could be included, by base name
}

func linkFiles(p *lang.Project, files []*facts.File) link.Resolver {
	l := includes{Project: p, build: readBuild(p), byName: map[string][]*facts.File{}}
	for _, f := range p.Files {
		if slices.Contains([]string{"", "c", "cpp", "cuda"}, f.Language) {
			l.byName[paths.Base(f.Path)] = append(l.byName[paths.Base(f.Path)], f)
		}
	}
	parallel.Each(len(files), func(at int) {
		f := files[at]
		for i := range f.Imports {
			im := &f.Imports[i]
			if target := l.find(f, im); target != nil {
				im.Resolve(target.Path)
			} else if pkg, ok := l.library(im); ok {
				im.External(pkg)
			}
		}
		nameIncludes(p, f)
	})
	r := newResolver(p, files, l.build)
	r.markPublic()
	return r
}

func pathOf(f *facts.File) string { return f.Path }

// find looks for a header as a compiler would, in the folders that the build
// names. Since builds compute folders too, it then tries any folder at all.
func (l *includes) find(f *facts.File, im *facts.Import) *facts.File {
	spec := path.Clean(strings.ReplaceAll(im.Spec, `\`, "/"))
	if near := l.File(path.Join(paths.Dir(f.Path), spec)); near != nil && im.Form == quoted && near != f && !path.IsAbs(spec) {
		return near
	}
	for dir := range paths.Ancestors(f.Path) {
		var found []*facts.File
		for _, folder := range l.folders[dir] {
			if target := l.File(path.Join(folder, spec)); target != nil && target != f && l.mayInclude(f, target, im) {
				found = append(found, target)
			}
		}
		if len(found) > 0 {
			return paths.Closest(f.Path, found, pathOf)[0]
		}
	}
	standard := isStandard(spec)
	var candidates []*facts.File
	for _, target := range l.byName[paths.Base(spec)] {
		root, ok := strings.CutSuffix("/"+target.Path, "/"+spec)
		root = cmp.Or(strings.TrimPrefix(root, "/"), ".")
		public := strings.Contains("/"+root+"/", "/include/") || paths.Base(root) == "inc" || l.named[root]
		switch {
		case !ok, target == f, target.Role == facts.Test && f.Role != facts.Test:
		case standard && (im.Form != quoted || !paths.Within(root, f.Path)):
		case public, strings.Contains(spec, "/"):
			candidates = append(candidates, target)
		case paths.Within(root, f.Path) && (im.Form == quoted || !l.declares(spec)):
			candidates = append(candidates, target)
		case im.Form == quoted && !l.generates(spec) && (target.Role != facts.Vendored || strs.FirstPart(spec) == paths.Base(root)):
			candidates = append(candidates, target)
		}
	}
	if own := slices.DeleteFunc(slices.Clone(candidates), func(t *facts.File) bool { return t.Role == facts.Vendored }); len(own) > 0 || l.generates(spec) {
		candidates = own
	}
	if candidates = paths.Closest(f.Path, candidates, pathOf); len(candidates) == 1 {
		return candidates[0]
	}
	return nil
}

// mayInclude rules out what a folder of some other target of the same build would offer.
func (l *includes) mayInclude(f, target *facts.File, im *facts.Import) bool {
	standard := isStandard(im.Spec)
	return (target.Role != facts.Test || f.Role == facts.Test) && (!standard || im.Form == quoted || strings.Contains("/"+target.Path, "/include/"+im.Spec) && target.Role != facts.Vendored)
}

// generates tells whether the build writes a header of this name.
func (l *includes) generates(spec string) bool {
	name := paths.Base(spec)
	return name == "config.h" || l.byName[name+".in"] != nil || l.byName[name+".cmake"] != nil
}

func (l *includes) declares(spec string) bool { return l.packageOf(spec) != "" }

// packageOf is the declared package that a header is named after, or "".
func (l *includes) packageOf(spec string) string {
	name := strings.TrimPrefix(strings.ToLower(strs.FirstPart(strs.Before(spec, "/"))), "lib")
	for _, pkg := range l.packages {
		if strings.TrimPrefix(strings.ToLower(pkg), "lib") == name {
			return pkg
		}
	}
	return ""
}

// library tells whose header one that is not in the repository is. A quoted
// one is taken for the project's own, and so for missing, unless its name says otherwise.
func (l *includes) library(im *facts.Import) (string, bool) {
	if isStandard(im.Spec) {
		return "", true
	}
	if pkg := l.packageOf(im.Spec); pkg != "" {
		return pkg, true
	}
	folder, _, nested := strings.Cut(im.Spec, "/")
	own := nested && (folder == "" || folder[0] == '.' || l.HasDir(folder) || l.HasDir("include/"+folder) || l.HasDir("src/"+folder))
	switch {
	case own, l.generates(im.Spec), im.Form == quoted && !nested:
		return "", false
	case len(folder) > 1 && folder[0] == 'Q' && strs.IsCapitalized(folder[1:]), strings.HasPrefix(folder, "Qt"):
		return "Qt", true
	}
	return strs.FirstPart(folder), true
}

// nameIncludes gives each include the names that the file uses or defines of that header.
func nameIncludes(p *lang.Project, f *facts.File) {
	if len(f.Imports) == 0 {
		return
	}
	used := map[string]bool{}
	for e := range f.All() {
		if e.Op() == facts.Name || e.Op() == facts.Member && e.X().Is(facts.AsType) {
			used[strings.TrimPrefix(e.Name(), tag)] = true
		}
	}
	for _, s := range f.Declarations {
		used[s.FullName] = used[s.FullName] || s.Kind != facts.Method && !s.Is(facts.Static)
	}
	for i := range f.Imports {
		im := &f.Imports[i]
		for _, target := range im.Targets {
			for _, s := range p.File(target).Declarations {
				if used[s.FullName] {
					im.Names = append(im.Names, s.FullName)
				}
			}
		}
		slices.Sort(im.Names)
		im.Names = slices.Compact(im.Names)
	}
}

// isStandard tells whether a header is of the languages' libraries or of an operating system.
func isStandard(spec string) bool {
	if folder, _, nested := strings.Cut(spec, "/"); nested {
		return slices.Contains(systemFolders(), folder)
	}
	name, isC := strings.CutSuffix(spec, ".h")
	if !isC {
		return !strings.Contains(name, ".") && strings.ToLower(name) == name // <vector>
	}
	return slices.Contains(systemHeaders(), strings.ToLower(name)) || strings.HasSuffix(name, "intrin") || strings.HasPrefix(name, "arm_")
}

var (
	systemFolders = sync.OnceValue(func() []string {
		return strings.Fields(`sys arpa net netinet netinet6 linux asm asm-generic bits ext experimental tr1 mach mach-o machine libkern
		CoreFoundation CoreServices`)
	})
	systemHeaders = sync.OnceValue(func() []string {
		return strings.Fields(`assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal stdalign stdarg
		stdatomic stdbit stdbool stddef stdint stdio stdlib stdnoreturn string tgmath threads time uchar wchar wctype
		aio alloca byteswap cpuid crypt cxxabi dirent dlfcn elf endian err execinfo fcntl features fnmatch ftw getopt glob grp iconv ifaddrs langinfo libgen
		libintl link malloc memory netdb paths poll pthread pthread_np pwd regex resolv sched search semaphore spawn strings sysexits syslog termios
		ucontext unistd utime utmp wordexp availabilitymacros targetconditionals
		windows winsock winsock2 ws2tcpip winbase windef wincrypt conio crtdbg direct io process psapi shellapi shlobj shlwapi tchar`)
	})
)
