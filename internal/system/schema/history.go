package schema

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/set"
	"omm/internal/strs"
	"omm/internal/words"
)

// step is a file that may change the schema.
type step struct {
	*facts.File
	// series is the unit and the dialect: a project that runs on several databases has the same history once for each.
	series, order string
	statements    []facts.Expr // its strings that start as DDL does, and its calls that may change a table
}

// dialects are ranked by how much their SQL says. Where two series have a table, the first one's counts.
var dialects = [...]string{"postgres", "postgresql", "pg", "pgsql", "mysql", "mariadb", "mssql", "sqlserver", "oracle", "sqlite", "sqlite3", "h2", "hsqldb"}

// migrate plays every series of migrations, and keeps the tables that are left.
func (r *reader) migrate() {
	var steps []step
	for _, f := range r.readChangelogs() {
		steps = append(steps, step{File: f, series: r.seriesOf(f.Path), order: orderOf(f.Path)})
	}
	for _, f := range r.Index.Files {
		if f.Role == facts.Test || f.Role == facts.Vendored {
			continue
		}
		r.migrations[f] = isNumbered(paths.Base(f.Path)) && strings.Contains(strings.ToLower(f.Path), "migrat")
		s := step{File: f, statements: slices.Concat(r.sqlStrings(f).changes, r.schemaCalls(f))}
		slices.SortFunc(s.statements, func(a, b facts.Expr) int { return cmp.Compare(a.Ref, b.Ref) })
		if (s.statements != nil || strings.HasSuffix(f.Path, ".sql")) && runsForward(f.Path) && !r.hasSchemaDump(f.Path) {
			s.series, s.order = r.seriesOf(f.Path), orderOf(f.Path)
			steps = append(steps, s)
		}
	}
	if r.Uses("alembic") {
		r.orderRevisions(steps)
	}
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Compare(a.order, b.order) })
	series := map[string]database{}
	for _, s := range steps {
		if series[s.series] == nil {
			series[s.series] = database{}
		}
		r.play(series[s.series], s)
		r.migrations[s.File] = isMigration(s.Path)
	}
	for _, name := range slices.Sorted(maps.Keys(series)) {
		for _, key := range set.Keys(series[name]) {
			r.migrated[r.add(series[name][key]).unit] = true
		}
	}
}

func (r *reader) play(d database, s step) {
	r.playChangelog(d, s.Path)
	if strings.HasSuffix(s.Path, ".sql") {
		text, _ := r.Index.Manifest(s.Path) // the index has listed a file that cannot be read
		d.run(text, facts.Place{File: s.Path, Line: 1})
		if strings.Contains(text, queryMark) {
			r.later = append(r.later, func() { r.readNamedQueries(s.Path, text) })
		}
	}
	for _, e := range s.statements {
		switch {
		case r.undoes(e):
		case e.IsCall():
			r.change(d, e)
		default:
			for _, sql := range r.sqlTexts(e) {
				d.run(sql, e.Place())
			}
		}
	}
}

// seriesOf takes a dialect from a folder's name, or from that of a file which is no numbered migration.
func (r *reader) seriesOf(file string) string {
	unit, named := r.unitOf(file), file
	if isNumbered(paths.Base(file)) && !words.Has(file[strings.IndexByte(file, '.')+1:], dialects[:]...) {
		named = paths.Dir(file)
	}
	rank := -1
	for part := range strings.SplitSeq(strings.TrimPrefix(named, unit+"/"), "/") {
		if !isNumbered(part) || part == paths.Base(file) {
			rank = max(rank, slices.IndexFunc(dialects[:], func(dialect string) bool { return words.Has(part, dialect) }))
		}
	}
	return unit + "\x00" + string(rune('b'+rank))
}

// isNumbered reports whether a name starts with a migration's version: "0003_users", or Flyway's "V3__users".
func isNumbered(name string) bool {
	if strings.Contains(name, "__") {
		name = strings.TrimLeft(name, "VUB")
	}
	return name != "" && name[0] >= '0' && name[0] <= '9'
}

func isMigration(file string) bool {
	lower := strings.ToLower(file)
	return isNumbered(paths.Base(file)) || strs.ContainsAny(lower, "migrat", "alembic") ||
		strings.HasSuffix(file, ".sql") && (isNumbered(paths.Base(paths.Dir(file))) || strs.ContainsAny(lower, "changelog", "evolutions", "upgrade"))
}

// runsForward reports whether a file is neither a down migration, nor a script that clears a database, nor a sample.
func runsForward(file string) bool {
	base := paths.Base(file)
	stem := strings.ToLower(base[:max(0, strings.LastIndexByte(base, '.'))])
	parts := strings.Split(stem, ".")
	switch {
	case paths.InFolderNamed(file, "down", "downgrade", "rollback", "rollbacks", "revert", "undo", "verify"), paths.InFolderFor(file, paths.TestSupport):
		return false
	case slices.ContainsFunc(parts, isUndoing), isUndoing(stem[strings.LastIndexAny(stem, "_-")+1:]), base[0] == 'U' && isNumbered(base):
		return false
	}
	return isNumbered(base) || isNumbered(paths.Base(paths.Dir(file))) || !words.Has(stem, "drop", "teardown", "uninstall", "destroy")
}

func isUndoing(name string) bool {
	return slices.Contains([]string{"down", "downs", "downgrade", "undo", "rollback", "revert"}, name)
}

// orderOf sorts a plain schema before the migrations, which may build on it, and numbers by their value.
func orderOf(file string) string {
	const width = 20 // digits: more than a timestamp has
	key := []byte{'0'}
	if isMigration(file) {
		key[0] = '1'
	}
	if base := paths.Base(file); base[0] == 'V' && isNumbered(base) && strings.Contains(base, "__") { // Flyway orders by version alone
		file = strings.ReplaceAll(strs.Before(base, "__"), "_", ".")
	}
	for file != "" {
		digits := len(file) - len(strings.TrimLeft(file, "0123456789"))
		if digits > 0 {
			key = append(key, strings.Repeat("0", max(0, width-digits))...)
		}
		key, file = append(key, file[:max(1, digits)]...), file[max(1, digits):]
	}
	return string(key)
}

// undoes reports whether an expression belongs to a down migration, or to code that clears a database.
func (r *reader) undoes(e facts.Expr) bool {
	says := func(name string) bool {
		parts := words.Lower(name)
		return len(parts) > 0 && (isUndoing(parts[0]) || isUndoing(parts[len(parts)-1]) || parts[0] == "reverse")
	}
	flow := r.flowOf(e.File)
	for at := e; at.Ref != 0; at = flow.around(at) {
		parent := flow.around(at)
		switch {
		case at.Op() == facts.Pair && says(at.Name()), at.IsCall() && isUndoing(at.CalledName()):
			return true
		case parent.IsCall() && parent.Arg(1) == at && parent.NumArgs() == 2 &&
			strs.HasAnyPrefix(parent.CalledName(), "AddMigration", "MustRegister", "Register", "RunSQL", "RunPython"):
			return true
		}
	}
	drops := len(e.Name()) > 0 && tokenize(e.Name(), true).is("drop")
	for s := e.In(); s != nil; s = s.Parent {
		if !s.Kind.IsType() && says(s.Name) || drops && words.Has(s.Name, "reset", "teardown", "uninstall", "wipe") {
			return true
		}
		if drops && !isMigration(e.File.Path) && words.Has(s.Name, "drop", "clean", "cleanup", "clear", "destroy", "delete") {
			return true
		}
	}
	return false
}
