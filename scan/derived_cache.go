package scan

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/zeebo/xxh3"

	"omm/internal/archmap"
	"omm/internal/atomicfile"
	"omm/internal/index"
	"omm/internal/repo"
)

// Selection says which of the derived elements a command needs.
type Selection struct {
	// Element, if set, limits it to that one with its parents and children.
	Element string
	// Names leaves out all but the elements' paths.
	Names bool
}

var everything Selection

// levelCache holds what was last derived in a checkout, in the user's cache folder. Its first three lines say for which
// grouping, commit and very state of the files, and each other has an element's path and its record.
type levelCache struct{ root, file string }

// derivedRecord is what deriving adds to an element.
type derivedRecord struct {
	Fields   map[archmap.Field]string `json:",omitempty"`
	Title    string                   `json:",omitempty"`
	Sources  []string                 `json:",omitempty"`
	Services []string                 `json:",omitempty"`
	Uses     []string                 `json:",omitempty"`
	Links    map[string]string        `json:",omitempty"`
}

func derivedCache(root string) levelCache {
	dir := index.DefaultCacheDir()
	if root == "" || dir == "" || index.BuildID() == "" {
		return levelCache{}
	}
	return levelCache{root, filepath.Join(filepath.Dir(dir), "levels", fmt.Sprintf("%016x", xxh3.HashString(root)))}
}

func (c levelCache) key(m *archmap.Map) string {
	return fmt.Sprint(xxh3.HashString128(fmt.Sprintln(index.BuildID(), m.Config.Include, m.Config.Exclude, m.Grouping)))
}

// head leaves out edits of the code that are not committed, as finding them would cost more than the commands that it serves.
func (c levelCache) head() string { return fmt.Sprint(xxh3.HashString128(repo.HeadStamp(c.root))) }

// stateOf is a hash of the code's fingerprint and of all in a stored map that deriving depends on. Of a text, that is only whether there is one.
func stateOf(m *archmap.Map, fingerprint uint64) string {
	hash := xxh3.New()
	w := bufio.NewWriter(hash)
	fmt.Fprintln(w, fingerprint)
	for _, e := range m.Subtree("") {
		fmt.Fprintln(w, e.Path, slices.Sorted(maps.Keys(e.Fields)), e.Author(archmap.Diagram), e.Fields[archmap.Diagram], e.Meta.Title, e.Meta.Sources, e.Meta.Focus, e.Extra)
	}
	w.Flush()
	return fmt.Sprint(hash.Sum128())
}

// write is best effort: without the file, deriving only costs time.
func (c levelCache) write(m *archmap.Map, state string) {
	if c.file == "" || os.MkdirAll(filepath.Dir(c.file), 0o700) != nil {
		return
	}
	var b bytes.Buffer
	fmt.Fprintf(&b, "%s\n%s\n%s\n", c.key(m), c.head(), state)
	for _, e := range m.Subtree("") {
		if archmap.Depth(e.Path) == 1 {
			continue
		}
		r := derivedRecord{Fields: map[archmap.Field]string{}, Uses: e.RecordedUses()}
		for f, text := range e.Fields {
			if e.Author(f) == archmap.Outline {
				r.Fields[f] = text
			}
		}
		if e.Derived {
			r.Title, r.Sources, r.Services = e.Meta.Title, e.Meta.Sources, e.Meta.Services
		}
		if r.Fields[archmap.Diagram] != "" {
			r.Links = e.Meta.Links
		}
		data, _ := json.Marshal(r)
		fmt.Fprintf(&b, "%q\t%t\t%s\n", e.Path, e.Derived, data)
	}
	_ = atomicfile.Write(c.file, b.Bytes(), 0o600)
}

// read adds the cached records to m, if they are of its grouping, and of that state or, for "", of this commit.
func (c levelCache) read(m *archmap.Map, state string, want Selection) bool {
	data, err := os.ReadFile(c.file)
	parts := strings.SplitN(string(data), "\n", 4)
	if err != nil || len(parts) < 4 || parts[0] != c.key(m) || state != "" && parts[2] != state {
		return false
	}
	if head := c.head(); parts[1] != head {
		if state == "" {
			return false
		}
		parts[1] = head // the files were committed since
		_ = atomicfile.Write(c.file, []byte(strings.Join(parts, "\n")), 0o600)
	}
	for line := range strings.Lines(parts[3]) {
		quoted, rest, _ := strings.Cut(line, "\t")
		path, _ := strconv.Unquote(quoted)
		isDerived, record, _ := strings.Cut(rest, "\t")
		parent, e := m.Elements[archmap.Parent(path)], m.Elements[path]
		if parent == nil || want.Element != "" && !archmap.Within(want.Element, path) && parent.Path != want.Element {
			continue
		}
		inDerivedPicture := m.IsDerived(parent, archmap.Diagram)
		if isDerived == "true" && inDerivedPicture && (e == nil || len(e.Meta.Sources) == 0) {
			e = m.Ensure(path)
			e.Derived = true
		}
		var r derivedRecord
		if e != nil && !want.Names && json.Unmarshal([]byte(record), &r) == nil {
			r.addTo(e, inDerivedPicture)
		}
	}
	return true
}

func (r derivedRecord) addTo(e *archmap.Element, inDerivedPicture bool) {
	if e.Derived {
		if e.Meta.Sources, e.Meta.Services = r.Sources, r.Services; !e.Edits.Title {
			e.Meta.Title = r.Title
		}
		e.StampMeta()
	}
	if inDerivedPicture {
		e.SetUses(r.Uses)
	}
	for f, text := range r.Fields {
		if e.Author(f) != "" {
			continue
		}
		if e.Set(f, text, archmap.Outline); f == archmap.Diagram {
			e.Meta.Links = r.Links
		}
	}
}
