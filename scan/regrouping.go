package scan

import (
	"errors"
	"fmt"
	"slices"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/scan/reconcile"
	"omm/scan/regroup"
)

// Regroup lets change regroup the whole map, derived levels too, and then brings the map up to date as a scan with no agent does.
// It is one run, named command. It returns what the person should know of it.
func Regroup(opts Options, command string, change func(*regroup.Editor) error) (notes []string, err error) {
	m, code, err := load(opts.Root)
	if err != nil {
		return nil, err
	}
	if !m.Has(archmap.Overall) {
		return nil, errors.New("there is no map of the overall architecture to regroup; run `omm scan` first")
	}
	s, err := open(opts, m, code)
	if err != nil {
		return nil, err
	}
	s.regrouping = change
	receipt := newReceipt(s)
	if err := s.write(command, receipt); err != nil {
		return nil, err
	}
	return receipt.Notices[:receipt.ofThisRun], nil
}

// settle carries out a person's edits of grouping.yaml.
func (s *session) settle(m *archmap.Map) (notes []string, err error) {
	if s.Force && s.Element == "" {
		return nil, nil
	}
	ed := regroup.New(m, s.before.Code, s.outliner)
	if err := ed.Settle(s.moved); err != nil {
		return nil, fmt.Errorf("nothing was changed: %w", err)
	}
	return ed.Notes, nil
}

// regroup makes the change that a command asks for, in a map that is up to date.
func (s *session) regroup(m *archmap.Map) (notes []string, err error) {
	m.Trim()
	reconcile.Derive(m, s.before.Code, s.outliner)
	ed := regroup.New(m, s.before.Code, s.outliner)
	if err := s.regrouping(ed); err != nil {
		return nil, err
	}
	m.Trim()
	return append(ed.Notes, s.build(m)...), nil
}

// noteOverlaps names the elements, and the nodes of a person's diagram, whose files all go to others.
func (r *Receipt) noteOverlaps(v *evidence.View) {
	for _, e := range v.Map.Subtree(archmap.Overall) {
		if owner := v.Shadowed(e.Path); owner != "" {
			r.warn("%s owns no file, as its sources lose to those of %s; `omm move PATH %[1]s` gives it files.", archmap.Short(e.Path), archmap.Short(owner))
		}
		for _, n := range v.DrawnParts(e.Path) {
			found, _ := v.LabelPaths(e.Path, n.ID)
			if i := slices.IndexFunc(found, func(source string) bool { return len(v.Mapped(source)) > 0 }); i >= 0 {
				r.warn("the node %s in %s has no element, as others own the files in its label; `omm move %s %s --new` makes one.",
					n.ID, e.File(archmap.Diagram), found[i], archmap.Short(e.Path+"/"+n.ID))
			}
		}
	}
}
