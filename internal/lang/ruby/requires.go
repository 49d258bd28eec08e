package ruby

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/strs"
	"omm/internal/words"
)

// relative is the Form of a require whose path starts at the file's own folder.
const relative = 1

// require notes a call that loads a file whose path is written out.
func (r *reader) require(c *send) {
	arg, form := c.arguments.First(), 0
	switch c.name {
	case "require", "require_dependency", "load":
	case "require_relative":
		form = relative
	case "autoload":
		arg = arg.Next()
	default:
		return
	}
	if c.receiver.Exists() && c.receiver.Text() != "Kernel" && c.name != "autoload" {
		return
	}
	var fromFile bool // the path starts at the file, and not at its folder
	if arg.Field("method").Text() == "expand_path" {
		arg = arg.Field("arguments").First()
		base := arg.Next().Text()
		if !strs.ContainsAny(base, "__dir__", "__FILE__") {
			return
		}
		form, fromFile = relative, base == "__FILE__"
	}
	if arg.Kind() != "string" || !arg.First().Exists() {
		return
	}
	spec := r.Src[arg.First().Start():arg.Last().End()]
	if rest, ok := strings.CutPrefix(spec, "#{__dir__}/"); ok {
		spec, form = rest, relative
	}
	if fromFile {
		spec = strings.TrimPrefix(spec, "../")
	}
	if !strings.Contains(spec, "#{") && (c.name != "load" || hasExtension(spec)) {
		im := r.Import(spec, arg.Line())
		im.Form, im.InBody = form, r.method != nil
	}
}

func hasExtension(spec string) bool {
	return strings.HasSuffix(spec, ".rb") || strings.HasSuffix(spec, ".rake")
}

// require finds the file or the gem that an import line loads.
func (l *linker) require(f *facts.File, im *facts.Import) {
	file := im.Spec
	if !hasExtension(file) {
		file += ".rb"
	}
	if im.Form == relative || strings.HasPrefix(file, ".") {
		target := l.project.File(paths.Beside(f.Path, file))
		if target == nil && im.Form != relative { // from the folder that it is run in
			target = l.project.File(path.Clean(file))
		}
		if target != nil {
			im.Resolve(target.Path)
		}
		return
	}
	first := strs.Before(im.Spec, "/")
	gem := cmp.Or(l.gems[words.Fold(strings.ReplaceAll(im.Spec, "/", ""))], l.gems[words.Fold(first)])
	standard := slices.Contains(standardLibrary, first)
	var candidates []*facts.File
	for _, target := range l.byName[paths.Base(file)] {
		root, ok := strings.CutSuffix("/"+target.Path, "/"+file)
		if !ok || target == f {
			continue
		}
		root = cmp.Or(strings.TrimPrefix(root, "/"), ".")
		// Folders that are on the load path only by habit hide no gem and no standard file.
		habit := paths.Base(paths.Dir(root)) == "app" ||
			paths.Within(root, f.Path) && (root == "." || root == paths.Dir(f.Path) || slices.Contains([]string{"test", "spec", "src", "app"}, paths.Base(root)))
		if paths.Base(root) == "lib" && !strings.Contains("/"+root, "/lib/") || habit && gem == "" && !standard {
			candidates = append(candidates, target)
		}
	}
	switch chosen := l.Choose(f, candidates, true); {
	case len(chosen) > 0:
		im.Resolve(chosen[0].Path)
	case gem != "" && !l.ownGems[words.Fold(gem)]:
		im.External(gem)
	case standard:
		im.External("")
	case !l.ownGems[words.Fold(first)] || first == im.Spec:
		im.External(first)
	}
}

var (
	// coreConstants holds the constants of Ruby that projects open again.
	coreConstants = strings.Fields(`Array BasicObject BigDecimal Class Comparable Date DateTime Dir Enumerable Enumerator Exception FalseClass File Float Hash IO
		Integer JSON Kernel LoadError Logger Marshal Method Module NameError Net NilClass Numeric Object Pathname Proc Process Range Rational Regexp SecureRandom Set
		StandardError String StringIO Struct Symbol Thread Time TrueClass URI ERB Digest`)
	standardLibrary = strings.Fields(`English abbrev base64 benchmark bigdecimal bundler cgi coverage csv date delegate digest drb erb etc fcntl fiber fiddle fileutils find
		forwardable io ipaddr irb json logger mkmf monitor net objspace observer open-uri open3 openssl optparse ostruct pathname pp prettyprint pstore psych pty rbconfig
		readline resolv ripper rubygems securerandom set shellwords singleton socket stringio strscan syslog tempfile thread time timeout tmpdir tsort uri weakref yaml zlib`)
)
