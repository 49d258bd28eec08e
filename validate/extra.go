package validate

import (
	"errors"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"

	"omm/internal/archmap"
	"omm/internal/finding"
)

// ExtraDiagrams checks the diagram files that stand beside an element's diagram.mmd in the repository
// at root, and tells how many there are. The conventions of diagram.mmd do not bind them.
func ExtraDiagrams(root string, e *archmap.Element) (findings []finding.Finding, diagrams int) {
	for _, name := range e.Extra {
		if !isDiagram(name) || slices.ContainsFunc(archmap.Fields, func(f archmap.Field) bool { return f.File() == name }) { // Map tells why that one was not read
			continue
		}
		file := path.Join(path.Dir(e.File(archmap.Diagram)), name)
		data, err := readDiagram(filepath.Join(root, file))
		found := []finding.Finding{}
		if err == nil {
			found, _ = File(file, data)
		} else {
			found = append(found, brokenFile(archmap.Problem{Message: err.Error(), TooLarge: errors.Is(err, errTooLarge)}))
		}
		for i := range found {
			found[i].Fixable = false // Fix writes only the files that the map holds
		}
		findings, diagrams = append(findings, inFile(found, e.Path, file)...), diagrams+1
	}
	return findings, diagrams
}

var errTooLarge = errors.New("larger than the limit of 1 MB; split it into smaller diagrams")

// readDiagram follows no link, which could lead out of the repository.
func readDiagram(name string) (string, error) {
	if info, err := os.Lstat(name); err != nil || !info.Mode().IsRegular() {
		return "", errors.New("not a plain file; put the diagram itself in its place")
	}
	file, err := os.Open(name)
	if err != nil {
		return "", errors.New("cannot be opened; check its permissions")
	}
	data, err := io.ReadAll(io.LimitReader(file, archmap.MaxDiagram+1))
	if len(data) > archmap.MaxDiagram {
		err = errTooLarge
	}
	return string(data), errors.Join(err, file.Close())
}
