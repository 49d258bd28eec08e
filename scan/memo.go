package scan

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/zeebo/xxh3"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/index"
	"omm/internal/repo"
)

// memo is the last scan of a repository that used no agent. A scan of the same code and the
// same map would change nothing, so it gives that receipt again without indexing anything.
type memo struct {
	State   string
	Receipt *Receipt
}

// memoFile is where a scan with these options is remembered, or "" if it cannot be.
func (o Options) memoFile() string {
	cache := index.DefaultCacheDir()
	if cache == "" || index.BuildID() == "" || o.Agent.Name != "" || o.Force || o.DryRun {
		return ""
	}
	return filepath.Join(filepath.Dir(cache), "scans", fmt.Sprintf("%016x.json", xxh3.HashString(o.Root)))
}

// state is a hash of all that the outline's result depends on.
func (o Options) state(m *archmap.Map, code *repo.Listed) string {
	hash := xxh3.New()
	w := bufio.NewWriter(hash)
	fmt.Fprintln(w, index.BuildID(), o.Focus, o.Caps.Perspectives, o.User.Perspectives, code.Skips)
	fmt.Fprintln(w, m.Config.Include, m.Config.Exclude, m.Config.Doubts, m.Config.Perspectives, m.Config.Timeout, m.Readme, m.Pages, m.Problems)
	fmt.Fprintln(w, m.Config.Selectors(), m.Grouping, fmt.Sprint(store.EnclosingExcludes(o.Root)))
	for _, e := range code.Entries {
		_, _ = w.WriteString(e.Path + "\x00" + e.Key + "\x00")
	}
	for _, e := range m.Subtree("") {
		fmt.Fprintln(w, e.Path, e.Fields, e.Meta, e.Extra)
	}
	w.Flush()
	return fmt.Sprint(hash.Sum128())
}

// recall gives the remembered receipt, or nil when anything has changed since.
func (o Options) recall(m *archmap.Map, code *repo.Listed) *Receipt {
	var last memo
	data, err := os.ReadFile(o.memoFile())
	if err != nil || json.Unmarshal(data, &last) != nil || last.Receipt == nil || last.State != o.state(m, code) {
		return nil
	}
	last.Receipt.Changed = false
	return last.Receipt
}

// remember is best effort: a memo that is missing or torn only costs time.
func (o Options) remember(code *repo.Listed, r *Receipt) {
	file := o.memoFile()
	if file == "" || r.passing || r.stored == nil || os.MkdirAll(filepath.Dir(file), 0o700) != nil {
		return
	}
	if data, err := json.Marshal(memo{o.state(r.stored, code), r}); err == nil {
		_ = os.WriteFile(file, data, 0o600)
	}
}
