package outline

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"omm/internal/plain"
	"omm/internal/set"
	"omm/internal/words"
)

// MaxTitle is the most characters of a title. A longer one makes its box wider than the others.
const MaxTitle = 48

var acronyms = set.Words(`acl ai api ast aws cli cpu css csv db dns dom dto gpg grpc gui hir html http https id ide io ip ipc js json jsx jwt
	llm lsp repl mcp orm os pdf pki pr rpc sdk sql ssh ssl svg tcp tls toml ts tui udp ui uri url uuid vfs vm wasm xml yaml`)

// spelledOut holds the abbreviations that, as a whole name, have one meaning.
var spelledOut = map[string]string{
	"cmd": "Commands", "cmds": "Commands", "util": "Utilities", "utils": "Utilities", "db": "Database", "fs": "File system",
	"conf": "Configuration", "urls": "URLs", "i18n": "Translations", "js": "JavaScript", "pkg": "Packages", "src": "Core", "lib": "Library",
}

// frontFiles are the stems of files that stand for their folder.
var frontFiles = set.Words("__init__ index mod lib doc package-info")

// programFolders hold a folder for each program.
var programFolders = set.Words("cmd bin")

// folderName names a chain of folders from outer down to inner that hold the
// same files, such as client/src/main/java/com/acme/client.
func folderName(outer, inner *folder) string {
	name := ""
	for d := inner; ; d = d.parent {
		if d.module != nil && d.parent != nil {
			name = d.name
		} else if !isLayoutFolder(d.name) && (name == "" || d == outer && !programFolders[d.name]) {
			name = d.name
		}
		if d == outer {
			break
		}
	}
	// src/ is named after the module that it belongs to.
	for d := outer; name == "" && d != nil && isSourceRoot(outer.name); d = d.parent {
		if !isLayoutFolder(d.name) {
			name = d.name
		}
	}
	return cmp.Or(name, outer.name)
}

// isLayoutFolder knows the names that say where code is kept, such as src and pkg, and not what it does.
func isLayoutFolder(name string) bool {
	return name == "" || isSourceRoot(name) || holders[name] || domains[name]
}

func baseName(f *file) string { return path.Base(f.Path) }

// TitleFrom turns a name from the code into a title. A name with a capital first, or one
// such as iOS, is a type's or a product's, and stays as it is.
func TitleFrom(name string) string {
	bare := strings.Trim(name, "_.")
	if long, ok := spelledOut[bare]; ok {
		return long
	}
	list := words.Lower(bare)
	if len(list) == 0 {
		return cmp.Or(name, "Core")
	}
	if bare == words.Capital(bare) && bare != strings.ToLower(bare) || len(list[0]) == 1 && bare != strings.ToLower(bare) {
		return bare
	}
	for i, word := range list {
		if acronyms[word] {
			list[i] = strings.ToUpper(word)
		}
	}
	return words.Capital(strings.Join(list, " "))
}

// inSentence is a title as it reads after other words.
func inSentence(title string) string {
	if len(title) > 1 && title[1:] == strings.ToLower(title[1:]) {
		return strings.ToLower(title)
	}
	return title
}

// label is a part's title, without the given prefix of its name.
func (p *part) label(prefix string) string {
	switch {
	case p.title != "":
		return p.title
	case p.pooled:
		return nameParts(p.members, prefix)
	case p.members != nil:
		return leadersTitle(p.members, prefix)
	case p.loose:
		return looseTitle(p)
	case p.folder == nil && frontFiles[p.name]:
		return frontTitle(p.files[0])
	}
	if p.folder == nil && isOneStem(p.files) && p.name == p.files[0].dir.name && len(p.files[0].dir.subfolders) > 1 && !p.files[0].Entry {
		return TitleFrom(p.name) + " core" // auth/auth.go is not all of auth
	}
	if programFolders[p.name] && p.folder != nil && p.folder.loose == 0 && isEntry(p.files) {
		return "Programs"
	}
	return TitleFrom(spelled(withoutPrefix(p.name, prefix), p.files))
}

// withoutPrefix drops the prefix, or as many of its dotted parts as the name has.
func withoutPrefix(name, prefix string) string {
	for ; prefix != ""; prefix = prefix[:strings.LastIndexByte(prefix[:len(prefix)-1], '.')+1] {
		if rest, ok := strings.CutPrefix(name, prefix); ok && len(rest) > 1 {
			return rest
		}
	}
	return name
}

// spelled finds how the files' declarations write a name that runs its words
// together: iostreams is IOStreams.
func spelled(name string, files []*file) string {
	const minCompound, maxSearched = 5, 100 // letters that two words take; declarations, as a file names its subject early
	if len(name) < minCompound || name != strings.ToLower(name) || len(words.Lower(name)) != 1 {
		return name
	}
	stem := strings.TrimSuffix(name, "s")
	for _, f := range files[:min(len(files), maxLeafFiles)] {
		for _, s := range f.Declarations[:min(len(f.Declarations), maxSearched)] {
			if found := wordsIn(s.FullName, name); found != "" {
				return words.Capital(found)
			} else if found = wordsIn(s.FullName, stem); found != "" {
				return words.Capital(found) + "s"
			}
		}
	}
	if kind, ok := strings.CutSuffix(name, "service"); ok && len(kind) > 1 {
		return words.Capital(kind) + "Service"
	}
	return name
}

// wordsIn finds two or more whole words of a declared name that spell the given one.
func wordsIn(declared, name string) string {
	if len(declared) < len(name) {
		return ""
	}
	for start, firstEnd := range words.Spans(declared) {
		end := start + len(name)
		if end > len(declared) || end <= firstEnd || !strings.EqualFold(declared[start:end], name) {
			continue
		}
		for _, wordEnd := range words.Spans(declared) {
			if wordEnd == end {
				return declared[start:end]
			}
		}
	}
	return ""
}

// looseTitle names the files that lie beside a folder's subfolders.
func looseTitle(p *part) string {
	if len(p.folder.subfolders) == 0 && p.name != "" {
		return TitleFrom(p.name)
	}
	if stems := slices.DeleteFunc(eachStem(p.files), isBarrel); len(stems) == 1 || len(stems) == 2 {
		return leadersTitle(heaviestFirst(stems), "")
	}
	switch {
	case allAuxiliary(p.files):
		return nameParts(eachStem(p.files), "")
	case holders[p.name]:
		return TitleFrom(p.name)
	case isLayoutFolder(p.name) || p.name == "core":
		return "Core"
	}
	return TitleFrom(p.name) + " core"
}

// frontTitle names an index.ts or an __init__.py.
func frontTitle(f *file) string {
	const gathers = 8 // a file that imports so many is the face of its folder, whatever it declares
	switch {
	case f.Entry && !f.isBarrel():
		return "Main"
	case !f.isBarrel() && len(f.uses) < gathers:
		return strings.TrimPrefix(TitleFrom(folderName(f.dir, f.dir))+" core", "Core ")
	}
	if len(f.uses) == 0 {
		return "Package file"
	}
	return "Public API"
}

// leadersTitle names parts after the first, with the next if it is of a size with it.
func leadersTitle(parts []*part, prefix string) string {
	title := parts[0].label(prefix)
	if len(parts) == 1 {
		return title
	}
	second := heaviestFirst(parts[1:])[0]
	other := second.label(prefix)
	if ratio(second.weight, parts[0].weight) < much || strings.Contains(title+other, " and ") || len(title)+len(other) > MaxTitle-8 {
		return title
	}
	return title + " and " + inSentence(other)
}

// nameParts names parts that have no leader by the heaviest of them.
func nameParts(parts []*part, prefix string) string {
	prefix = cmp.Or(prefix, commonPrefix(parts))
	// A header with no source of its own names nothing.
	if code := slices.DeleteFunc(slices.Clone(parts), func(p *part) bool { return len(p.files) == 1 && isHeader(p.files[0]) }); len(code) > 1 {
		parts = code
	}
	var names []string
	length := 0
	for i, p := range heaviestFirst(parts) {
		name, _, _ := strings.Cut(p.label(prefix), " and ")
		if length += len(name); i > 0 {
			name = inSentence(name)
		}
		if i == 3 || i > 1 && length > MaxTitle-12 {
			break
		}
		names = append(names, name)
	}
	return listOf(names)
}

// restTitle names the leftovers of a level: "Other commands" where the folder
// says what its members are, else "".
func restTitle(all, rest []*part) string {
	files := join(rest).files
	dir, count := commonFolder(files), 0
	for _, p := range all {
		if dir.holds(p.files[0].dir) {
			count += len(p.files)
		}
	}
	if kind := TitleFrom(dir.name); count == dir.count && strings.HasSuffix(kind, "s") && words.Root(kind) != kind && !isSourceRoot(dir.name) {
		return "Other " + inSentence(kind)
	}
	return ""
}

// commonPrefix is what most of the names start with, up to a separator: "shop." for shop.web, shop.db and shop.api.
func commonPrefix(parts []*part) string {
	counts := map[string]int{}
	best := ""
	var all []*part
	for _, p := range parts {
		if all = append(all, p.members...); p.members == nil {
			all = append(all, p)
		}
	}
	for _, p := range all {
		for start := range words.Spans(p.name) {
			if start > 1 && (strings.ContainsRune("._-", rune(p.name[start-1])) || p.name != words.Capital(p.name)) { // PetController needs its Pet
				prefix := p.name[:start]
				if counts[prefix]++; counts[prefix] >= several && ratio(counts[prefix], len(all)) > half && len(prefix) > len(best) {
					best = prefix
				}
			}
		}
	}
	return best
}

// nameOf gives a title to any files.
func nameOf(files []*file) string {
	if auxiliaries, dir := allAuxiliary(files), commonFolder(files); auxiliaries && files[0].auxiliaryOf.holds(dir) && dir.isHome() {
		return auxiliaryTitle(files)
	}
	if services := servicesOf(files); len(services) == 1 {
		return serviceTitle(services)
	}
	if outer, inner := wholeFolder(files); outer != nil {
		return TitleFrom(folderName(outer, inner))
	}
	return plain.Shorten(nameParts(contents(files), ""), MaxTitle)
}

// wholeFolder gives the chain of folders whose content is the files, auxiliary files
// apart, or nil if they are not a whole folder.
func wholeFolder(files []*file) (outer, inner *folder) {
	inner = commonFolder(files)
	for d := inner; d != nil && d.count == len(files); d = d.parent {
		outer = d
	}
	return outer, inner
}

// contents lists the folders and files that a reader would say the files consist of.
func contents(files []*file) []*part {
	var parts []*part
	total := weigh(files)
	for queue := open(files); len(queue) > 0; queue = queue[1:] {
		switch p := queue[0]; {
		case p.loose && p.folder.count == len(p.files) && len(p.files) < len(files) && !isSourceRoot(p.folder.name):
			parts = append(parts, p)
		case p.loose:
			parts = append(parts, eachStem(p.files)...)
		case isWrapper(p, total) || commonFolder(p.files).count > len(p.files):
			queue = append(queue, open(p.files)...)
		default:
			parts = append(parts, p)
		}
	}
	return parts
}

// titles gives siblings their titles. Namesakes are told apart by their folders.
func (o *Outliner) titles(parts []*part) []string {
	prefix := commonPrefix(parts)
	if own := strings.ToLower(o.project); prefix == "" && own != "" {
		// Within shop, shopdb and shop-web are the database and the web.
		others := slices.DeleteFunc(slices.Clone(parts), func(p *part) bool { return !strings.HasPrefix(p.name, own) })
		if len(others) >= several {
			prefix = own
		}
	}
	list := make([]string, len(parts))
	for i, p := range parts {
		list[i] = plain.Shorten(plain.Line(p.label(prefix)), MaxTitle)
	}
	plainTitles := slices.Clone(list)
	for i, p := range parts {
		for j, other := range parts {
			if j != i && strings.EqualFold(plainTitles[i], plainTitles[j]) {
				if where := difference(p, other); where != "" {
					list[i] = plainTitles[i] + " (" + plain.Shorten(plain.Line(where), MaxTitle/2) + ")"
				}
			}
		}
	}
	return distinct(list)
}

// difference is the folder or file name by which p's path first differs from other's.
func difference(p, other *part) string {
	theirs := strings.Split(other.files[0].Path, "/")
	for i, name := range strings.Split(p.files[0].Path, "/") {
		if i >= len(theirs) || name != theirs[i] {
			if strings.EqualFold(TitleFrom(name), p.label("")) {
				return ""
			}
			return name
		}
	}
	return ""
}

// distinct numbers the titles that nothing else tells apart.
func distinct(titles []string) []string {
	seen := map[string]bool{}
	for i, title := range titles {
		for n := 2; seen[strings.ToLower(titles[i])]; n++ {
			titles[i] = title + " (" + strconv.Itoa(n) + ")"
		}
		seen[strings.ToLower(titles[i])] = true
	}
	return titles
}
