package cmd

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"unicode/utf8"

	"omm/internal/archmap"
	"omm/internal/atomicfile"
	"omm/validate"
)

func (v *validation) checkInput() error {
	if v.fix {
		return errors.New("--fix needs a file or an element, as it cannot write to standard input")
	}
	const name = "<stdin>"
	data, err := readAtMost(name, v.in)
	if err != nil {
		return err
	}
	v.checkData(name, data)
	return nil
}

// checkFile checks a file, unless its name stands for an element: then it returns that element's path.
func (v *validation) checkFile(name string) (element string, err error) {
	path := v.resolve(name)
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		if m, err := v.loadMap(); err == nil && m.Elements[name] != nil {
			return name, nil
		}
		return "", fmt.Errorf("there is no file %s", name)
	} else if err != nil {
		return "", err
	}
	if element := v.elementAt(path, info.IsDir()); element != "" {
		return element, nil
	}
	if !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a file", name)
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	data, err := readAtMost(name, file)
	if err := errors.Join(err, file.Close()); err != nil {
		return "", err
	}
	name = filepath.ToSlash(name)
	if v.fix {
		if data, err = v.fixFile(name, path, data, info.Mode()); err != nil {
			return "", err
		}
	}
	v.checkData(name, data)
	return "", nil
}

func (v *validation) isMapFolder(name string) bool {
	root, rootErr := v.root()
	path, err := filepath.Abs(v.resolve(name))
	return rootErr == nil && err == nil && path == filepath.Join(root, archmap.Dir)
}

// elementAt is the element that a file or folder of the map belongs to, or "".
func (v *validation) elementAt(path string, isFolder bool) string {
	root, rootErr := v.root()
	path, err := filepath.Abs(path)
	if rootErr != nil || err != nil {
		return ""
	}
	if !isFolder {
		path = filepath.Dir(path)
	}
	inMap, err := filepath.Rel(filepath.Join(root, archmap.Dir), path)
	if err != nil {
		return ""
	}
	if element, err := archmap.CleanPath(inMap); err == nil {
		return element
	}
	return ""
}

func readAtMost(name string, r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, archmap.MaxField+1))
	if len(data) > archmap.MaxField {
		return "", fmt.Errorf("%s is larger than the limit of %d MB; split it", name, archmap.MaxField>>20)
	}
	return string(data), err
}

func (v *validation) checkData(name, data string) {
	findings, diagrams := validate.File(name, data)
	v.verdicts = append(v.verdicts, verdict{name, diagrams, findings})
}

// fixFile fixes a file outside the map. No run covers it, so a copy of it stays beside it.
func (v *validation) fixFile(name, path, data string, mode fs.FileMode) (string, error) {
	if !utf8.ValidString(data) {
		return "", fmt.Errorf("--fix writes UTF-8 only; save %s as UTF-8 first", name)
	}
	text, fixed := validate.FixFile(name, data)
	if text == data {
		return data, nil
	}
	suffix := ".orig"
	for n := 2; ; n++ {
		if _, err := os.Lstat(path + suffix); err != nil {
			break
		}
		suffix = fmt.Sprint(".orig", n)
	}
	if err := atomicfile.Write(path+suffix, []byte(data), mode.Perm()); err != nil {
		return "", err
	}
	if err := atomicfile.Write(path, []byte(text), mode.Perm()); err != nil {
		return "", err
	}
	v.announce(fixed, "the old text is in "+name+suffix)
	return text, nil
}
