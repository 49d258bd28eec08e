package store

import (
	"maps"

	"omm/internal/archmap"

	"go.yaml.in/yaml/v3"
)

func (d *decoder) baseline(m *archmap.Map) {
	f, ok := d.all[archmap.BaselineFile]
	if !ok {
		return
	}
	text, err := f.text(archmap.MaxField)
	if line := archmap.ConflictLine(text); line > 0 {
		err = conflictError{line, "run `omm check --update-baseline`"}
	} else if err == nil {
		if err = yaml.Unmarshal([]byte(text), &m.Baseline); err != nil {
			err = yamlError(err)
		}
	}
	d.report(archmap.BaselineFile, err)
}

// SetBaseline writes the baseline, or removes it when it is empty.
func SetBaseline(root string, baseline map[string][]string) error {
	node := &yaml.Node{}
	if err := node.Encode(baseline); err != nil {
		return err
	}
	node.HeadComment = "Violations that `omm check` accepts, by rule. `omm check --update-baseline` writes this file."
	text, err := printYAML(node)
	if err != nil {
		return err
	}
	if len(text) > archmap.MaxField {
		return newProblem(archmap.BaselineFile, tooLarge(archmap.MaxField))
	}
	_, err = transact(root, &RunInfo{Command: "check --update-baseline"}, scope{known: true}, func(was files) (files, error) {
		next := maps.Clone(was)
		if len(baseline) == 0 {
			delete(next, archmap.BaselineFile)
		} else if old, _ := was[archmap.BaselineFile].text(archmap.MaxField); old != text {
			next[archmap.BaselineFile] = file{data: text}
		}
		return next, nil
	})
	return err
}
