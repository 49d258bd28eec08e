package index

import (
	"bytes"
	"errors"
	"io/fs"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"omm/internal/repo"
)

// maxFileSize is the size past which a file is not read. Larger source is generated or data.
const maxFileSize = 2 << 20

var (
	errTooLarge = errors.New("larger than 2 MB")
	errBinary   = errors.New("binary")
)

// readText returns a file as UTF-8 with "\n" line ends and no byte order mark.
func readText(src repo.Source, file string) (string, error) {
	data, err := src.Read(file)
	if err != nil {
		return "", unreadable(err)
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

// unreadable words an error without the absolute path that the system puts in.
func unreadable(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return errors.New(repo.ReasonUnreadable + ": " + err.Error())
}
