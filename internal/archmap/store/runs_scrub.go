package store

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"os"
	"slices"
	"strings"

	"omm/internal/archmap"
	"omm/internal/paths"
)

// ScrubRuns replaces each citation with a quote, in every kept run, by what scrub makes of it,
// so that no restore brings a secret back. It reports whether any run changed.
func ScrubRuns(root string, scrub func(archmap.Citation) archmap.Citation) (changed bool, err error) {
	unlock, err := lock(root, true)
	if err != nil {
		return false, err
	}
	defer unlock()
	repo, err := os.OpenRoot(root)
	if err != nil {
		return false, err
	}
	defer repo.Close()
	runs, err := listRuns(repo)
	for _, run := range runs {
		scrubbed, failure := run.scrub(repo, scrub)
		changed, err = changed || scrubbed, errors.Join(err, failure)
	}
	return changed, err
}

func (r runFile) scrub(repo *os.Root, scrub func(archmap.Citation) archmap.Citation) (changed bool, err error) {
	_, metas, err := r.open(repo, func(path string) bool { return paths.Base(path) == archmap.MetaFile })
	if err != nil {
		return false, err
	}
	clean := files{}
	for path, f := range metas {
		text, _ := f.text(archmap.MaxField)
		var e archmap.Element
		if _ = readMeta(&e, text); !strings.Contains(text, "quote") { // a broken file has no citations
			continue
		}
		e.FindEdits()
		was := slices.Clone(e.Meta.Citations)
		for i, c := range was {
			if c.Quote != "" {
				e.Meta.Citations[i] = scrub(c)
			}
		}
		if !slices.Equal(was, e.Meta.Citations) {
			if text, err = rewriteMeta(e.Meta, e.Comments, text); err != nil {
				return false, err
			}
			clean[filesPrefix+path] = f.rewritten(text)
		}
	}
	if len(clean) == 0 {
		return false, nil
	}
	return true, r.replace(repo, clean)
}

// replace writes the run's archive anew, with these entries in place of its own.
func (r runFile) replace(repo *os.Root, entries files) error {
	data, err := repo.ReadFile(r.path())
	if err != nil {
		return err
	}
	old, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	var b strings.Builder
	z := zip.NewWriter(&b)
	for _, entry := range old.File {
		if f, ok := entries[entry.Name]; ok {
			err = cmp.Or(err, addToArchive(z, entry.Name, f))
		} else {
			err = cmp.Or(err, z.Copy(entry))
		}
	}
	const temp = runsPath + "/new"
	if err := cmp.Or(err, z.Close(), repo.RemoveAll(temp), file{data: b.String()}.create(repo, temp), flush(repo, temp)); err != nil {
		return err
	}
	return repo.Rename(temp, r.path())
}
