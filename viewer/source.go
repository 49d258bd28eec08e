package viewer

import (
	"cmp"
	"context"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// source is a file of the index, with its secrets removed.
type source struct {
	Text     string `json:"text"`
	Language string `json:"language"`
	Path     string `json:"path,omitempty"`   // for the editor; a revision's file has none
	Before   bool   `json:"before,omitempty"` // it is of a comparison's older side
	Hunks    []hunk `json:"hunks,omitempty"`
}

// hunk is where a file differs from the other side of a comparison.
type hunk struct {
	Line  int      `json:"line"`
	Own   int      `json:"own"`             // how many lines from there on the other side lacks
	Other []string `json:"other,omitempty"` // the lines that the other side has in their place
}

func (s *server) answerSource(ctx context.Context, q url.Values) (any, error) {
	work, err := s.loaded(ctx)
	if err != nil {
		return nil, err
	}
	var c *comparison
	ix, file, found := work.Index, q.Get("file"), source{}
	if q.Has("diff") {
		if c, err = s.compare(ctx, q.Get("diff")); err != nil {
			return nil, err
		}
		if ix = c.after.Index; q.Get("side") == "before" || ix.File(file) == nil {
			ix, found.Before = c.before.Index, true
		}
	}
	if found.Text, err = ix.Text(file); err != nil {
		return nil, err
	}
	if found.Language = ix.File(file).Language; ix == work.Index || c != nil && !found.Before && c.ToWorkTree() {
		found.Path = filepath.ToSlash(filepath.Join(s.root, file))
	}
	if c != nil {
		found.Hunks = c.hunks(file, found)
	}
	return found, nil
}

// hunks compares a file with itself on the other side, where it may have another name, or be missing.
func (c *comparison) hunks(file string, own source) []hunk {
	other, ix := file, c.before.Index
	for _, t := range c.Touched {
		for _, f := range t.Files {
			if f.File == file && !own.Before {
				other = cmp.Or(f.From, file)
			} else if f.From == file && own.Before {
				other = f.File
			}
		}
	}
	if own.Before {
		ix = c.after.Index
	}
	text, _ := ix.Text(other)
	all := hunksOf(own.Text, text)
	for i := range all {
		if own.Before {
			all[i].Other = nil
		}
	}
	return all
}

func hunksOf(own, other string) (all []hunk) {
	unix := strings.NewReplacer("\r\n", "\n").Replace
	differ := diffmatchpatch.New() // after a second it settles for a coarser answer
	older, newer, texts := differ.DiffLinesToRunes(unix(other), unix(own))
	line, inHunk := 1, false
	for _, run := range differ.DiffCharsToLines(differ.DiffMainRunes(older, newer, false), texts) {
		lines := strings.Split(strings.TrimSuffix(run.Text, "\n"), "\n")
		if run.Type != diffmatchpatch.DiffEqual && !inHunk {
			all = append(all, hunk{Line: line})
		}
		switch inHunk = run.Type != diffmatchpatch.DiffEqual; run.Type {
		case diffmatchpatch.DiffDelete:
			all[len(all)-1].Other = append(all[len(all)-1].Other, lines...)
			continue
		case diffmatchpatch.DiffInsert:
			all[len(all)-1].Own += len(lines)
		}
		line += len(lines)
	}
	return all
}
