package scan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"

	"golang.org/x/sync/errgroup"

	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/evidence"
	"omm/internal/facts"
	"omm/internal/pages"
	"omm/internal/plain"
	"omm/internal/repo"
	"omm/scan/outline"
	"omm/scan/reconcile"
	"omm/scan/regroup"
)

// ErrNoSource means that there is nothing to map.
var ErrNoSource = errors.New("no source files here, so there is nothing to map; `omm index` shows what was found and skipped")

// session is one scan's view of a repository.
type session struct {
	Options
	caps     Caps
	language string
	// before is the map as the scan found it.
	before   *evidence.View
	outliner *outline.Outliner
	focus    []string
	// narrowed is set when the focus leaves out elements that the agent wrote, so that it has to draw anew.
	narrowed bool
	moved    map[string]string
	// done holds the agent's work so far. It is replayed on the map under the lock,
	// so that an edit made while the agent was thinking is not lost.
	done []outcome
	// regrouping, if set, is the change that a command asks for.
	regrouping func(*regroup.Editor) error
}

// Run scans a repository. The agent's failure is no error: the receipt tells of it, and the map is whole.
func Run(ctx context.Context, opts Options) (*Receipt, error) {
	opts.say("Reading the code")
	m, code, err := load(opts.Root)
	if err != nil {
		return nil, err
	}
	if receipt := opts.recall(m, code); receipt != nil {
		return receipt, nil
	}
	s, err := open(opts, m, code)
	if err != nil {
		return nil, err
	}
	receipt := newReceipt(s)
	if opts.Agent.Name != "" {
		if err := s.consult(ctx, receipt); err != nil {
			return nil, err
		}
	}
	if opts.DryRun {
		v, err := s.draft(m.Clone(), receipt)
		if err != nil {
			return nil, err
		}
		receipt.survey(s, v)
		if receipt.Replaced = s.replaced(m, v.Map); len(receipt.Replaced) > 0 {
			receipt.Notices = append(receipt.Notices, "--force would replace "+store.ListEdits(receipt.Replaced))
		}
		return receipt, nil
	}
	if err := s.write("scan", receipt); err != nil {
		return nil, err
	}
	opts.remember(code, receipt)
	return receipt, nil
}

// load reads the map, or an empty one, while it lists the code.
func load(root string) (m *archmap.Map, code *repo.Listed, err error) {
	var both errgroup.Group
	both.Go(func() (err error) {
		m, err = store.OrEmpty(store.Load(root))
		return err
	})
	code = &repo.Listed{}
	both.Go(func() (err error) {
		if code.Source, err = repo.WorkTree(root); err == nil {
			code.Entries, code.Skips, err = code.Source.List()
		}
		return err
	})
	err = both.Wait()
	return m, code, err
}

func open(opts Options, m *archmap.Map, code *repo.Listed) (*session, error) {
	for _, p := range m.Problems {
		if m.GroupingBroken && p.Element == "" && (path.Base(p.File) == archmap.GroupingFile || path.Base(p.File) == archmap.MetaFile) {
			return nil, fmt.Errorf("%w; a scan needs this file, so mend it, or take it back from git", p)
		}
	}
	// It holds the focus and how far the agent got. Without it, more would be sent, and at every scan.
	for _, p := range m.Problems {
		if e := m.Elements[archmap.Overall]; p.Element == archmap.Overall && slices.Contains(e.Extra, archmap.MetaFile) && path.Base(p.File) == archmap.MetaFile {
			return nil, fmt.Errorf("%w; a scan needs this file, so fix it, or take it back from git", p)
		}
	}
	s := &session{Options: opts}
	var err error
	if s.before, err = evidence.Read(m, code); err != nil {
		return nil, err
	}
	if opts.Agent.Name != "" {
		if err := cmp.Or(s.before.CheckConfig(), s.before.Index.CheckNotExcluded()); err != nil {
			return nil, err
		}
	}
	if err := s.before.CheckManifests(); err != nil && !opts.Force {
		return nil, fmt.Errorf("nothing was changed: %w", err)
	}
	ix := s.before.Index
	if s.caps, err = opts.caps(m.Config); err != nil {
		return nil, err
	}
	s.language = cmp.Or(m.Config.Language, "English")
	if !slices.ContainsFunc(ix.Files, func(f *facts.File) bool { return f.Mapped }) {
		return nil, ErrNoSource
	}
	for _, e := range m.Subtree("") {
		if i := slices.IndexFunc(e.Meta.Sources, s.before.NotCheckedOut); i >= 0 && !opts.Force {
			return nil, fmt.Errorf("%s owns %s, which lies outside the sparse checkout, so nothing was changed; "+
				"check it out with `git sparse-checkout add` or `disable`, or scan with --force to start again from what is here", e.Path, e.Meta.Sources[i])
		}
	}
	if s.focus, err = opts.focus(ix); err != nil {
		return nil, err
	}
	if overall := m.Elements[archmap.Overall]; overall != nil && len(opts.Focus) == 0 {
		s.focus = overall.Meta.Focus
		if len(s.before.Files(archmap.Overall)) == 0 {
			return nil, fmt.Errorf("the map's focus %v holds no source file any more; give a new one with --focus, or --focus . for all", s.focus)
		}
	}
	if lost := s.outOfFocus(); len(lost) > 0 && !opts.Force {
		if opts.Agent.Name == "" || opts.Element != "" {
			return nil, fmt.Errorf("that focus leaves out %s that an agent wrote, such as %s, so nothing was changed; "+
				"scan the whole of the focus with --agent to have it drawn, or with --force to start again", plain.Count(len(lost), "element"), lost[0])
		}
		s.narrowed = true
	}
	s.outliner = outline.New(ix)
	s.moved = moves(opts.Root, s.before)
	return s, nil
}

func (o Options) say(format string, args ...any) {
	if o.Progress != nil {
		o.Progress(fmt.Sprintf(format, args...))
	}
}

// draft leaves m as it is to be stored, and returns it with all that is derived from that.
func (s *session) draft(m *archmap.Map, receipt *Receipt) (*evidence.View, error) {
	isFormat1 := !m.Grouped && slices.ContainsFunc(m.Subtree(""), func(e *archmap.Element) bool { return len(e.Meta.Written) > 0 })
	notes, err := s.settle(m)
	if err != nil {
		return nil, err
	}
	if notes = append(notes, s.build(m)...); s.regrouping != nil {
		more, err := s.regroup(m)
		if err != nil {
			return nil, err
		}
		notes = append(notes, more...)
	}
	if isFormat1 && !s.DryRun {
		notes = append(notes, s.migrationNotes(m)...)
	}
	receipt.Notices, receipt.ofThisRun, receipt.passing = slices.Concat(notes, receipt.Notices), len(notes), len(notes) > 0
	return s.complete(m), nil
}

func (s *session) complete(m *archmap.Map) *evidence.View {
	m.Trim()
	whole := m.Clone()
	reconcile.Derive(whole, s.before.Code, s.outliner)
	// A rule may name an element that was derived until now.
	*m = *whole.Clone()
	m.Trim()
	for path := range m.Elements {
		whole.Elements[path].Derived = false
	}
	return s.before.With(whole)
}

func (s *session) write(command string, receipt *Receipt) (err error) {
	s.say("Writing the map")
	start := *receipt
	receipt.Changed, err = store.Update(s.Root, store.RunInfo{Command: command, Receipt: receipt.Usage}, func(m *archmap.Map) error {
		*receipt = start // this runs again if a person saves a file meanwhile
		old := m
		if s.Force {
			old = m.Clone()
		}
		if m.GroupingBroken {
			return fmt.Errorf("%s/%s was saved meanwhile, and cannot be read; `omm validate` names the line", archmap.Dir, archmap.GroupingFile)
		}
		v, err := s.draft(m, receipt)
		if err != nil {
			return err
		}
		m.Readme, m.Pages = pages.Readme(v)
		receipt.survey(s, v)
		receipt.Replaced = s.replaced(old, m)
		return nil
	})
	if err == nil {
		s.scrub(receipt)
		receipt.stored = s.keepDerived(receipt.view.Map)
	}
	if err == nil && len(receipt.Replaced) > 0 {
		receipt.Notices = append(receipt.Notices, "--force replaced "+store.ListEdits(receipt.Replaced)+"\n"+store.HowToGetBack(s.Root))
	}
	return err
}

// keepDerived spares the next commands from deriving the levels again. It returns the map as it is now on disk, or nil.
func (s *session) keepDerived(whole *archmap.Map) *archmap.Map {
	stored, err := store.Load(s.Root)
	if err != nil || len(stored.Problems) > 0 {
		return nil
	}
	// Unless a person has saved a file since.
	trimmed := whole.Clone()
	if trimmed.Trim(); !store.Same(trimmed, stored) {
		return nil
	}
	whole.Grouping = stored.Grouping
	derivedCache(s.Root).write(whole, stateOf(stored, s.before.Index.Fingerprint))
	return stored
}

// replaced lists the files of a person's that --force overwrites.
func (s *session) replaced(old, m *archmap.Map) []string {
	if !s.Force {
		return nil
	}
	return store.LostEdits(old, m)
}

func (s *session) refresh(m *archmap.Map, moved map[string]string) {
	reconcile.Refresh(m, s.before.Code, s.outliner, reconcile.Options{Perspectives: s.caps.Perspectives, Moved: moved})
	if s.Agent.Name != "" { // it may be asked about any level
		reconcile.Derive(m, s.before.Code, s.outliner)
	}
	v := s.before.With(m)
	for _, e := range m.Elements {
		// No scan would revise it, so it must not be called stale.
		if !e.IsUnwritten() && !isAgents(v, e) {
			e.Meta.InterfaceHash, e.Meta.WrittenFrom = "", nil
		}
	}
}
