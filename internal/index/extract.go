package index

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"omm/internal/parallel"
	"omm/internal/repo"
)

// maxFileSize is the size past which a file is not read.
const maxFileSize = 2 << 20

var (
	errTooLarge = errors.New("larger than 2 MB")
	errBinary   = errors.New("binary")
)

// job is a file whose content is needed.
type job struct {
	file  *File
	entry repo.Entry
}

// worthReading picks code, READMEs and what may be a script.
func worthReading(f *File, importsOnly bool) bool {
	return f.lang != nil || !importsOnly && isReadme(f.Path) || mayBeScript(f.Path)
}

func mayBeScript(file string) bool {
	name := baseOf(file)
	// Hooks in folders such as .husky, and the wrappers that build tools write, are not the project's programs.
	return !strings.Contains(name, ".") && name == strings.ToLower(name) && file[0] != '.' && name != "gradlew" && name != "mvnw"
}

// extractAll fills in what each file's content says, from the cache where it can.
// Fresh facts pass through their cached form too. So a cold run and a warm one
// cannot differ, and no fact keeps the whole text of its file in memory.
// It returns the function that stores the fresh ones.
func extractAll(src repo.Source, jobs []job, cacheDir string) (store func()) {
	cache := openCache(cacheDir)
	keys := make([]cacheKey, len(jobs))
	for i, j := range jobs {
		keys[i] = keyOf(j)
	}
	records := cache.load(keys)
	fresh := make([]bool, len(jobs))
	parallel.Each(len(jobs), func(i int) {
		j := jobs[i]
		if records[i] == "" {
			facts := drafts.Get().(*File)
			defer drafts.Put(facts)
			*facts = File{Path: j.entry.Path, skimmed: j.file.skimmed, Imports: facts.Imports[:0], Symbols: facts.Symbols[:0], uses: facts.uses[:0]}
			if err := extract(facts, src, j.entry.Size); err != nil {
				j.file.problem = reason(err)
				return
			}
			records[i], fresh[i] = encode(facts), !facts.timedOut() && !repo.Changed(src, j.entry.Path)
		}
		decode(records[i], j.file)
	})
	return func() { cache.store(keys, records, fresh) }
}

// Lex gives what one file says before its imports are resolved, for comparing the lexers with a full parse.
func Lex(src repo.Source, file string) (*File, error) {
	f := &File{Path: file}
	return f, extract(f, src, 0)
}

// drafts lends the lists that grow while a file is read.
var drafts = sync.Pool{New: func() any { return new(File) }}

// extract reads one file. An error is one that may be gone by the next run.
func extract(f *File, src repo.Source, size int64) error {
	f.setLanguage(languageOf(f.Path))
	text, err := "", errTooLarge
	if size <= maxFileSize {
		text, err = readText(src, f.Path)
	}
	switch {
	case errors.Is(err, errTooLarge), errors.Is(err, errBinary):
		if f.lang != nil {
			f.problem = err.Error()
		}
		return nil
	case err != nil:
		return err
	case f.lang == nil && isReadme(f.Path):
		f.Doc = readmeParagraph(f.Path, text)
	case f.lang == nil:
		f.setLanguage(scriptLanguage(text))
		f.Entry = f.lang != nil
	}
	if f.lang != nil {
		extractCode(f, text)
	}
	f.tidy()
	return nil
}

func extractCode(f *File, text string) {
	// An extractor's fault on odd input costs that file alone.
	defer func() {
		if r := recover(); r != nil {
			f.problem = fmt.Sprint("could not be parsed: ", r)
		}
	}()
	f.Lines = strings.Count(text, "\n")
	if text != "" && !strings.HasSuffix(text, "\n") {
		f.Lines++
	}
	f.generated = f.lang.syntax.saysGenerated(text) || isMinified(text, f.Lines) || isBundle(text)
	if at := strings.Index(text, "\n<<<<<<< "); at >= 0 && f.lang.syntax.filter(text).isCode(at+1) {
		f.problem = fmt.Sprintf("merge conflict at line %d; both sides were read", strings.Count(text[:at], "\n")+2)
	}
	if f.lang.extract == nil {
		f.Doc = f.lang.syntax.openingDoc(text)
	} else {
		f.lang.extract(f, text)
	}
	if !f.generated && !f.skimmed {
		f.Clues = findClues(f, text)
	}
}

// readText returns a file as UTF-8 with "\n" line ends and no byte order mark.
func readText(src repo.Source, file string) (string, error) {
	data, err := src.Read(file)
	if err != nil {
		return "", err
	}
	if len(data) > maxFileSize {
		return "", errTooLarge
	}
	if len(data) > 0 && data[0] >= 0xef { // as every byte order mark starts
		if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
			return "", err
		}
	}
	// Git looks this far for a zero byte, too.
	if bytes.IndexByte(data[:min(len(data), 8000)], 0) >= 0 {
		return "", errBinary
	}
	if !utf8.Valid(data) {
		encoding, _, _ := charset.DetermineEncoding(data, "text/plain; charset="+declaredEncoding(data))
		if data, err = encoding.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
	}
	// Nothing else holds data, so it can serve as the string.
	text := unsafe.String(unsafe.SliceData(data), len(data))
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n"), nil
}

var codingLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\A(?:.*\n)?.*coding[:=][ \t"']*([-\w.]+)`) })

// declaredEncoding is the name that one of a file's first two lines gives, as in Python, Ruby and XML, or "".
func declaredEncoding(data []byte) string {
	if found := codingLine().FindSubmatch(data); found != nil {
		return strings.NewReplacer("latin-", "latin", "latin_", "latin", "euc_", "euc-", "cp932", "shift_jis", "cp936", "gbk", "cp949", "euc-kr").Replace(strings.ToLower(string(found[1])))
	}
	return ""
}

// reason words an error for Skipped, without the absolute path that the system puts in.
func reason(err error) string {
	if errors.Is(err, errTooLarge) || errors.Is(err, errBinary) {
		return err.Error()
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return "unreadable: " + err.Error()
}

// syntaxError notes the first place where a file does not parse.
func (f *File) syntaxError(line int) {
	if f.problem == "" {
		f.problem = fmt.Sprintf("syntax error at line %d; read in part", line)
	}
}

const (
	problemNotCode = "does not look like code; read in part"
	problemTimeout = "took too long to parse" // depends on the machine, so it is not cached
)

func (f *File) timedOut() bool { return f.problem == problemTimeout }
