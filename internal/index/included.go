package index

import (
	"path"
	"strings"

	"omm/internal/lang"
	"omm/internal/lang/all"
	"omm/internal/paths"
)

// takeIncluded finds among files of no language, by base name, those that the parsed ones include
// as text, such as a table in commands.def. It takes them out, and gives them their includer's language.
func takeIncluded(parsed []job, others map[string][]job) (taken []job) {
	for _, j := range parsed {
		if eco := EcosystemOf(j.file); eco == nil || !eco.IncludesText {
			continue
		}
		for _, im := range j.file.Imports {
			// A name with no extension is a standard header's, and any script may have it.
			if path.Ext(im.Spec) == "" {
				continue
			}
			for _, other := range others[paths.Base(im.Spec)] {
				if f := other.file; f.Language == "" && (strings.HasSuffix("/"+f.Path, "/"+im.Spec) || f.Path == paths.Beside(j.file.Path, im.Spec)) {
					f.Language, other.language = j.file.Language, all.Named(j.file.Language)
					taken = append(taken, other)
				}
			}
		}
	}
	return taken
}

// languageOf is the language that a job's file is read in, or nil if only its content can tell.
func (j job) languageOf() *lang.Language {
	if j.language != nil {
		return j.language
	}
	return all.OfFile(j.entry.Path)
}
