package evidence

import (
	"cmp"
	"regexp"
	"slices"
	"sort"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/set"
	"omm/internal/strs"
)

// callMark ends a name that counts only where it is called.
const callMark = "()"

var (
	call = pattern(`([\pL_$][\pL\pN_$]*(?:(?:\.|::|->)[\pL_$][\pL\pN_$]*)*)\(`)
	// A key starts its line. "user:password" and the padding of Base64 make none.
	keyOfLine = pattern(`^[ \t]*(?:- +|export +|ENV +|ARG +)?["']?([\pL_][\pL\pN_.-]*)["']?[ \t]*(?::(?:\s|$)|=[ \t]*[^=\s])`)
)

func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// keywords may stand before a bracket, and call nothing.
var keywords = set.Words("if for while switch catch return await yield func function async not and or in")

// outward holds the parts of names that mark, among several calls on a line, the one that leaves the program.
var outward = strings.Fields("process exec spawn popen command system http request fetch axios urlopen client socket dial connect publish send")

// LeadsOutward reports whether a call's name says that it leaves the program.
func LeadsOutward(call string) bool { return strs.ContainsAny(strings.ToLower(call), outward...) }

// citedFile is a file as citations see it. Its two texts have the same offsets.
type citedFile struct {
	*facts.File
	text   string // without the lines that are comments
	code   string // without any comment or string; "" for a file that is not code
	starts []int  // of the lines
	keys   func() []string
}

// citedFiles holds those that have been read, by path. Many citations name one file.
type citedFiles struct{ sync.Map }

func readCited(ix *index.Index, file string) *citedFile {
	read := index.Derive(ix, func(*index.Index) *citedFiles { return new(citedFiles) })
	f, ok := read.Load(file)
	if !ok {
		f, _ = read.LoadOrStore(file, newCitedFile(ix, file))
	}
	return f.(*citedFile)
}

func newCitedFile(ix *index.Index, file string) *citedFile {
	text, err := ix.Text(file)
	if err != nil {
		return nil
	}
	f := &citedFile{File: ix.File(file), text: withoutCommentLines(text)}
	if index.IsCode(file) || f.Mapped {
		f.code = onlyCode(text)
	}
	at := 0
	for line := range strings.Lines(text) {
		f.starts, at = append(f.starts, at), at+len(line)
	}
	f.keys = sync.OnceValue(f.keyPaths)
	return f
}

func (f *citedFile) line(offset int) int { return sort.SearchInts(f.starts, offset+1) }

func (f *citedFile) lineEnd(line int) int {
	if line < len(f.starts) {
		return f.starts[line]
	}
	return len(f.text)
}

// find gives the offsets at which a name stands as a whole word.
func (f *citedFile) find(name string) (offsets []int) {
	text := f.text
	word, isCall := strings.CutSuffix(name, callMark)
	if isCall {
		text, word = f.code, word+"("
	}
	inWord := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '-' && !isCall
	}
	for at := 0; word != ""; at += len(word) {
		i := strings.Index(text[at:], word)
		if i < 0 {
			break
		}
		at += i
		before, _ := utf8.DecodeLastRuneInString(text[:at])
		after, _ := utf8.DecodeRuneInString(text[at+len(word):])
		if !inWord(before) && (isCall || !inWord(after)) {
			offsets = append(offsets, at)
		}
	}
	return offsets
}

// calls lists the calls between two offsets: first those that were quoted, and of those the ones that lead outward.
func (f *citedFile) calls(from, to int, quote string) (names []string) {
	if f.code == "" {
		return nil
	}
	for _, match := range call().FindAllStringSubmatch(f.code[from:to], -1) {
		if !keywords[match[1]] {
			names = append(names, match[1]+callMark)
		}
	}
	rank := func(name string) (n int) {
		if !strings.Contains(quote, strings.TrimSuffix(name, callMark)) {
			n += 2
		}
		if !LeadsOutward(name) {
			n++
		}
		return n
	}
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
	return names
}

// key is the setting or variable that a line gives a value, or "".
func (f *citedFile) key(line int) string {
	if match := keyOfLine().FindStringSubmatch(f.text[f.starts[line-1]:f.lineEnd(line)]); match != nil {
		return match[1]
	}
	return ""
}

// scope is the symbol that an offset lies in, or outside code the keys above it, such as "services.api.environment".
func (f *citedFile) scope(offset int) string {
	line := f.line(offset)
	if f.code == "" {
		return f.keys()[line-1]
	}
	var innermost string
	for _, s := range f.Symbols {
		if s.Line <= line && line <= s.EndLine && s.Kind != facts.Field {
			innermost = s.FullName
		}
	}
	return innermost
}

// keyPaths gives, for each line, the keys that it is indented under.
func (f *citedFile) keyPaths() []string {
	type level struct {
		indent int
		path   string
	}
	paths, open := make([]string, len(f.starts)), []level{{-1, ""}}
	for i, start := range f.starts {
		text := f.text[start:f.lineEnd(i+1)]
		if strings.TrimSpace(text) != "" {
			indent := len(text) - len(strings.TrimLeft(text, " \t-"))
			for open[len(open)-1].indent >= indent {
				open = open[:len(open)-1]
			}
			paths[i] = open[len(open)-1].path
			if key := f.key(i + 1); key != "" {
				open = append(open, level{indent, strings.TrimPrefix(paths[i]+"."+key, ".")})
			}
		}
	}
	return paths
}
