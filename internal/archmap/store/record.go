package store

import (
	"archive/zip"
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"omm/internal/archmap"
)

// record is a run about to be kept, as a zip file that any tool opens.
type record struct {
	RunInfo
	whole  bool     // before is the whole map, not only what an edit replaced
	before files    // under "map/" in the archive
	added  []string // what an edit made
	wrote  map[string]string
}

// newRecord returns the run that undoes p, or nil for a change of settings, which are no part of runs.
func newRecord(run RunInfo, r scope, was files, p plan) *record {
	if p.top() == archmap.ConfigFile {
		return nil
	}
	wrote := map[string]string{}
	for path := range p.expected {
		if !p.put[path].mode.IsDir() {
			wrote[path] = p.put.fingerprint(path)
		}
	}
	if r == everything {
		before := maps.Clone(was)
		delete(before, archmap.ConfigFile)
		return &record{RunInfo: run, whole: true, before: before, wrote: wrote}
	}
	before, added := p.undo(was)
	// PreviousDiagram tells from this whether oh-my-mermaid wrote the diagram later.
	if meta, ok := was[archmap.Join(r.path, archmap.MetaFile)]; ok {
		before[archmap.Join(r.path, archmap.MetaFile)] = meta
	}
	return &record{RunInfo: run, before: before, added: added, wrote: wrote}
}

// header is run.json in a run's archive.
type header struct {
	Time    time.Time       `json:"time"`
	Command string          `json:"command"`
	Receipt json.RawMessage `json:"receipt,omitempty"`
	Added   []string        `json:"added,omitempty"`
	// Wrote has the fingerprint of each file that the run wrote or removed, which tells later edits from its own.
	Wrote map[string]string `json:"wrote"`
}

const (
	headerName  = "run.json"
	filesPrefix = "map/"
	wholeSuffix = "-map.zip"
	editSuffix  = "-edit.zip"
)

func (r record) fileName(number int) string {
	if r.whole {
		return strconv.Itoa(number) + wholeSuffix
	}
	return strconv.Itoa(number) + editSuffix
}

// archive does not compress: for files this small that costs much time and saves little.
func (r record) archive() (f file, err error) {
	h := header{Time: time.Now(), Command: r.Command, Added: r.added, Wrote: r.wrote}
	if r.Receipt != nil {
		if h.Receipt, err = json.Marshal(r.Receipt); err != nil {
			return file{}, err
		}
	}
	head, err := json.Marshal(h)
	if err != nil {
		return file{}, err
	}
	var b strings.Builder
	z := zip.NewWriter(&b)
	err = addToArchive(z, headerName, file{data: string(head)})
	for _, path := range slices.Sorted(maps.Keys(r.before)) {
		if f := r.before[path]; f.err == nil && err == nil {
			err = addToArchive(z, filesPrefix+path, f)
		}
	}
	err = cmp.Or(err, z.Close())
	return file{data: b.String()}, err
}

func addToArchive(z *zip.Writer, name string, f file) error {
	h := &zip.FileHeader{Name: name}
	if f.mode.IsDir() {
		h.Name += "/"
	}
	h.SetMode(f.mode.Type() | cmp.Or(f.mode.Perm(), 0o644))
	w, err := z.CreateHeader(h)
	if err == nil {
		_, err = io.WriteString(w, f.data)
	}
	return err
}
