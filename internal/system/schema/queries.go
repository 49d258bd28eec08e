package schema

import (
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/strs"
	"omm/internal/system/program"
	"omm/internal/words"
)

// The calls that take SQL, folded.
const sqlRunners = `query queryrow queryx queryrowx querycontext queryrowcontext queryxcontext queryrowxcontext exec execcontext mustexec mustexeccontext namedexec
	namedexeccontext namedquery namedquerycontext get getcontext select selectcontext selectone selectall selectvalue selectvalues selectrows prepare preparex preparecontext
	preparenamed raw newraw execute executemany executescript fetch fetchrow fetchval fetchone fetchall all run one oneornone many manyornone any none unsafe sql
	$queryraw $queryrawunsafe $executeraw $executerawunsafe executequery executeupdate executestatement preparestatement createquery createnativequery queryforobject queryforlist
	queryformap update batchupdate insert delete statement queryasync executeasync queryfirst queryfirstasync queryfirstordefault queryfirstordefaultasync querysingle querysingleasync
	querysingleordefault querysingleordefaultasync executescalar executescalarasync fromsql fromsqlraw sqlquery executesql executesqlraw executesqlrawasync sqlcommand npgsqlcommand
	sqlitecommand mysqlcommand findbysql execquery execsql rawquery queryas queryscalar queryone queryopt querymap executebatch readsql mysqliquery mysqliprepare mysqlquery pgquery
	pgqueryparams sqlite3exec sqlite3preparev2 pqexec pqexecparams`

func isRunner(call facts.Expr) bool { return among(fold(call.CalledName()), sqlRunners) }

// fileSQL is the strings of a file that start as SQL does.
type fileSQL struct{ changes, queries []facts.Expr }

func (r *reader) sqlStrings(f *facts.File) (found fileSQL) {
	if known, ok := r.sql[f]; ok {
		return known
	}
	const shortest = len("UPDATE ")
	for i := range f.Nodes {
		if n := &f.Nodes[i]; n.Op != facts.String || int(n.Length) < shortest {
			continue
		}
		e := f.Expr(facts.Ref(i))
		switch word := firstWord(e.Name()); word {
		case "create", "alter", "drop", "rename", "begin", "pragma", "do", "set":
			if strs.ContainsAny(e.Name(), "TABLE", "table", "Table") {
				found.changes = append(found.changes, e)
			}
			if word == "begin" {
				found.queries = append(found.queries, e)
			}
		case "select", "insert", "update", "delete", "with", "replace", "merge", "truncate", "from", "join", "left", "inner":
			if strs.ContainsAny(e.Name(), " TABLE ", " table ") {
				found.changes = append(found.changes, e)
			}
			found.queries = append(found.queries, e)
		}
	}
	if found.changes != nil || found.queries != nil {
		r.sql[f] = found
	}
	return found
}

// firstWord is, in lower case, what a text starts with after its comments, if a blank or a semicolon follows.
func firstWord(text string) string {
	const longest = len("truncate")
	for text != "" && (text[0] <= ' ' || text[0] == '(' || text[0] == '-' || text[0] == '/') {
		next := 1
		switch {
		case strings.HasPrefix(text, "--"):
			next = strs.LineEnd(text, 0)
		case strings.HasPrefix(text, "/*"):
			next, _ = strs.After(text, 2, "*/")
		case text[0] == '-' || text[0] == '/':
			return ""
		}
		text = text[next:]
	}
	for i := 0; i < len(text) && i <= longest; i++ {
		if text[i] <= ' ' || text[i] == ';' || strings.HasPrefix(text[i:], "\u00a0") {
			return strings.ToLower(text[:i])
		}
	}
	return ""
}

// sqlTexts gives the whole statements that a string is a part of.
func (r *reader) sqlTexts(e facts.Expr) []string {
	flow, whole := r.flowOf(e.File), e
	for {
		next := flow.parent(whole)
		if formatted := flow.chained(whole); formatted.Ref != 0 {
			next = formatted
		}
		if next.Ref <= whole.Ref || next.Op() != facts.Concat && (!next.IsCall() || !among(fold(next.CalledName()), "sprintf format formatted")) {
			break
		}
		whole = next
	}
	if whole != e {
		if texts := r.Texts(program.Of(whole)); texts != nil {
			return texts
		}
	}
	return []string{e.Name()}
}

// readQueries notes what the SQL in the product's strings does, on the calls that run it.
func (r *reader) readQueries() {
	for _, f := range r.Files {
		for _, e := range r.sql[f].queries {
			if len(r.tables) == 0 && isProse(e.Name()) {
				continue
			}
			var used []access
			for _, sql := range r.sqlTexts(e) {
				used = append(used, accesses(sql)...)
			}
			if used != nil {
				r.noteQuery(e, used)
			}
		}
	}
}

func (r *reader) noteQuery(sql facts.Expr, used []access) {
	calls, certain := r.runners(sql)
	method := r.annotatedWith(sql)
	switch {
	case method != nil:
		calls, certain = r.Callers(method), true
	case !certain && isProse(sql.Name()):
		return
	case calls == nil:
		calls = r.nearestRunner(sql)
	}
	for _, a := range used {
		t := r.find(a.name, sql.File.Path)
		if m := r.modelCalled(a.name, sql.File.Path); m != nil && m.class == a.name { // JPQL and its like name classes
			t = m.table
		}
		if t == nil && certain && method == nil && r.isOnlyQueried(a.name, sql) {
			t = r.add(newTable(a.name, sql.Place()))
		}
		if t != nil {
			t.usedBy(method, a.kind)
		}
		for _, call := range calls {
			if t != nil || certain && !isProse(sql.Name()) {
				r.note(call, a.kind, t)
			}
		}
	}
}

// queryMark starts each query in the files of sqlc, aiosql and yesql, which make a function of that name.
const queryMark = "-- name:"

// readNamedQueries notes the calls of such functions where the repository does not hold their code.
func (r *reader) readNamedQueries(file, text string) {
	for _, query := range strings.Split(text, queryMark)[1:] {
		head, sql, _ := strings.Cut(query, "\n")
		name := strings.ReplaceAll(strings.TrimSpace(head), "-", "_")
		for _, call := range r.CallsOf(name[:strs.WordEnd(name, 0)]) {
			if call.Target() != nil || !words.Has(lastName(call.Receiver()), "queries", "query", "q", "db", "store") {
				continue
			}
			for _, a := range accesses(sql) {
				r.note(call, a.kind, r.find(a.name, file))
			}
		}
	}
}

// isProse tells "Select one from users" from SQL, whose keywords are in one case and which has some signs.
func isProse(text string) bool {
	text = strings.TrimSpace(text)
	return !strings.ContainsAny(text, "*=?$(,_") && len(text) > 1 && (text[0] > 'Z' || text[1] > 'Z')
}

// isOnlyQueried reports whether a name is that of a table whose schema the repository does not hold.
func (r *reader) isOnlyQueried(name string, sql facts.Expr) bool {
	lower := strings.ToLower(name)
	return isPlain(name) && len(r.classes) == 0 && lower != "dual" && !strs.HasAnyPrefix(lower, "pg_", "sqlite_") && !r.migrated[r.unitOf(sql.File.Path)] && !isMigration(sql.File.Path) &&
		!isProse(sql.Name()) && !strs.ContainsAny(strings.ToLower(sql.Name()), "information_schema.", "sys.")
}

// annotatedWith is the method in whose annotation some SQL stands, or nil.
func (r *reader) annotatedWith(sql facts.Expr) *facts.Symbol {
	if in := sql.In(); in != nil && in.Kind == facts.Method && !sql.InBody() && in.Annotations != 0 {
		return in
	}
	return nil
}

// nearestRunner is the next call in the same function that runs SQL, for a string that reaches it through a builder.
func (r *reader) nearestRunner(sql facts.Expr) []facts.Expr {
	function := sql.In().Named()
	for ref := sql.Ref + 1; function != nil && int(ref) < len(sql.File.Nodes) && ref < sql.Ref+maxFlow; ref++ {
		if e := sql.File.Expr(ref); e.IsCall() && e.In().Named() == function && strs.HasAnyPrefix(fold(e.CalledName()), "query", "exec", "prepare") {
			return []facts.Expr{e}
		}
	}
	return nil
}

// drivers are the packages whose calls of these names reach a database.
var drivers = strings.Fields(`database/sql github.com/jackc/pgx github.com/jmoiron/sqlx pg mysql mysql2 sqlite3 better-sqlite3 psycopg psycopg2 asyncpg pymysql aiosqlite
	sqlalchemy sqlmodel django.db java.sql org.springframework.jdbc PDO mysqli rusqlite tokio_postgres`)

// readUnknownQueries notes the calls of a driver whose SQL could not be read.
func (r *reader) readUnknownQueries() {
	for _, call := range r.CallsOf("Query", "QueryRow", "QueryContext", "QueryRowContext", "Exec", "ExecContext", "query", "execute", "executemany", "executeQuery", "executeUpdate") {
		if !call.IsOutside() || call.NumArgs() == 0 || r.effects[call] != nil || !r.From(call.X(), drivers...) {
			continue
		}
		if slices.ContainsFunc(r.effects[call.Receiver()], func(e facts.Effect) bool { return e.Name != "" }) || strings.Contains(r.Origin(call.X()), "repare") {
			continue
		}
		kind := facts.Reads
		if among(call.CalledName(), "Exec ExecContext executemany executeUpdate") {
			kind = facts.Writes
		}
		r.note(call, kind, nil)
	}
}
