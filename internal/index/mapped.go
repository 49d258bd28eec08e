package index

import (
	"slices"

	"github.com/zeebo/xxh3"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/parallel"
	"omm/internal/repo"
)

// mapFiles marks what belongs on the map: source, and the generated code that it leads to.
func (ix *Index) mapFiles(entries []repo.Entry, c cache) {
	var source, generated []*facts.File
	for _, f := range ix.Files {
		switch f.Role {
		case facts.Source:
			f.Mapped, source = true, append(source, f)
		case facts.Generated:
			generated = append(generated, f)
		}
	}
	if len(source) == 0 { // a generated client, say, with nothing else
		for _, f := range generated {
			f.Mapped = true
		}
	}
	if len(source) == 0 || len(generated) == 0 {
		return
	}
	// Finding out may need the calls bound, which a question about files is otherwise spared. So the answer is cached: a byte for each file.
	keys := []cacheKey{ix.stateKey(entries)}
	if used := c.load(keys)[0]; len(used) >= len(generated) {
		for i, f := range generated {
			f.Mapped = used[i] == 1
		}
		return
	}
	ix.mapUsed(source, generated)
	used := make([]byte, len(generated))
	for i, f := range generated {
		if f.Mapped {
			used[i] = 1
		}
	}
	steady := !slices.ContainsFunc(entries, func(e repo.Entry) bool { return repo.Changed(ix.source, e.Path) })
	c.store(keys, []string{string(aligned(used))}, []bool{steady})
}

// stateKey changes with any file, and with the part that it has in the index.
func (ix *Index) stateKey(entries []repo.Entry) cacheKey {
	hash := xxh3.New()
	add := func(parts ...string) {
		for _, part := range parts {
			_, _ = hash.WriteString(part)
			_, _ = hash.WriteString("\x00")
		}
	}
	for _, e := range entries {
		add(e.Path, e.Key)
	}
	for _, f := range ix.Files {
		add(f.Path, string(f.Role), f.Language, f.Problem)
	}
	return hash.Sum128().Bytes()
}

// mapUsed marks the generated files that some mapped ones lead to.
func (ix *Index) mapUsed(wave, generated []*facts.File) {
	hasGenerated := map[*lang.Ecosystem]bool{}
	for _, f := range generated {
		hasGenerated[EcosystemOf(f)] = true
	}
	for len(wave) > 0 {
		deps := make([][]facts.Dep, len(wave))
		parallel.Each(len(wave), func(i int) {
			if hasGenerated[EcosystemOf(wave[i])] {
				deps[i] = ix.namedBy(wave[i])
			} else { // which needs no calls to be bound
				deps[i] = lang.ImportDeps(wave[i])
			}
		})
		wave = nil
		for _, fileDeps := range deps {
			for _, d := range fileDeps {
				if to := ix.File(d.To); to != nil && to.Role == facts.Generated && !to.Mapped {
					to.Mapped, wave = true, append(wave, to)
				}
			}
		}
	}
}
