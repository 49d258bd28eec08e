package calls

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Input is a repository, with what the oracles need to read it.
type Input struct {
	Dir        string // absolute, with no symbolic link
	Built      string // the folder of its class or object files
	Python     string // has Jedi
	TypeScript string // the folder of the npm package
	// Run returns what a program prints when it is run in Dir.
	Run func(stdin []byte, program string, args ...string) ([]byte, error)
}

// Oracle binds the calls of one language.
type Oracle struct {
	Name       string
	NeedsBuild bool
	extensions []string
	read       func(in Input, files []string) (Truth, error)
}

var (
	//go:embed typescript.cjs
	typeScriptProgram string
	//go:embed jedi_calls.py
	jediProgram string
)

var oracles = []Oracle{
	{Name: "go/types", extensions: []string{".go"}, read: readGo},
	{Name: "TypeScript", extensions: []string{".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs"}, read: func(in Input, files []string) (Truth, error) {
		return in.ask(files, "node", "-e", typeScriptProgram, in.TypeScript)
	}},
	{Name: "Jedi", extensions: []string{".py"}, read: func(in Input, files []string) (Truth, error) {
		return in.ask(files, in.Python, "-I", "-c", jediProgram)
	}},
	{Name: "javap", NeedsBuild: true, extensions: []string{".java"}, read: readClasses},
	{Name: "nm", NeedsBuild: true, extensions: []string{".c", ".h"}, read: readObjects},
}

// OracleFor returns the oracle that reads the most files of a repository, or nil.
func OracleFor(dir string) (best *Oracle, err error) {
	most := 0
	for i, o := range oracles {
		files, err := filesIn(dir, o.extensions...)
		if err != nil {
			return nil, err
		}
		if len(files) > most {
			best, most = &oracles[i], len(files)
		}
	}
	return best, nil
}

// Read binds the calls of a repository.
func (o *Oracle) Read(in Input) (Truth, error) {
	files, err := filesIn(in.Dir, o.extensions...)
	if err != nil {
		return nil, err
	}
	return o.read(in, files)
}

// ask gives a list of files to a program that prints a Truth.
func (in Input) ask(files []string, program string, args ...string) (truth Truth, err error) {
	output, err := in.Run([]byte(strings.Join(files, "\n")), program, args...)
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(output, &truth)
	return truth, err
}

// filesIn lists files by extension, leaving out hidden folders and installed libraries.
func filesIn(dir string, extensions ...string) (files []string, err error) {
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case d.IsDir() && name != "." && (d.Name()[0] == '.' || d.Name() == "node_modules" || d.Name() == "vendor"):
			return fs.SkipDir
		case d.Type().IsRegular() && slices.Contains(extensions, path.Ext(name)):
			files = append(files, name)
		}
		return nil
	})
	return files, err
}

// relative returns a file's path in the repository, or Outside.
func (in Input) relative(file string) string {
	rel, err := filepath.Rel(in.Dir, file)
	if rel = filepath.ToSlash(rel); err != nil || !filepath.IsLocal(rel) || strings.HasPrefix(rel, "vendor/") {
		return Outside
	}
	return rel
}

// lines splits a program's output.
func lines(output []byte) []string { return strings.Split(string(bytes.TrimSpace(output)), "\n") }
