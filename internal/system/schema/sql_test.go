package schema_test

import (
	"strings"
	"testing"

	"omm/internal/facts"
	"omm/internal/index/indextest"
	"omm/internal/system"
)

type files = map[string]string

// wantTables checks each table as "name(column column>target *primary) r:readers w:writers".
func wantTables(t *testing.T, source files, want ...string) {
	t.Helper()
	var got []string
	for _, table := range system.Of(indextest.Build(t, source)).Tables {
		var columns []string
		for _, c := range table.Details {
			name := strings.TrimSuffix(c.Name+">"+c.References, ">")
			if c.Primary {
				name = "*" + name
			}
			columns = append(columns, name)
		}
		line := table.Name + "(" + strings.Join(columns, " ") + ")"
		for i, users := range [][]*facts.Symbol{table.Readers, table.Writers} {
			for _, s := range users {
				line += " " + "rw"[i:i+1] + ":" + s.FullName
			}
		}
		got = append(got, line)
	}
	indextest.WantLines(t, "tables", got, want...)
}

func TestMigrationsRunInOrderAndOnlyForward(t *testing.T) {
	wantTables(t, files{
		"db/2_a.up.sql":    "\ufeffCREATE TABLE public.\"people\" (id serial PRIMARY KEY, key varchar(9), nick text DEFAULT 'a;b', KEY by_nick (nick));\r\nCREATE\u00a0TABLE old\u00a0(id int); CREATE TABLE TAGS (ID int);",
		"db/2_a.down.sql":  "DROP TABLE people;",
		"db/9_b.sql":       "-- +goose Up\nCREATE TABLE posts (id int, author int, PRIMARY KEY (id), FOREIGN KEY (author) REFERENCES people (id));\n-- +goose Down\nDROP TABLE posts;",
		"db/10_c/up.sql":   "ALTER TABLE people RENAME TO users; DROP TABLE IF EXISTS old; ALTER TABLE users DROP COLUMN key,\u00a0ADD\u00a0age int, RENAME nick TO name;",
		"db/10_c/down.sql": "ALTER TABLE users RENAME TO people;",
		"db/11_d.sql":      "CREATE TEMP TABLE scratch (a int); CREATE FUNCTION f() AS $$ DROP TABLE posts; $$; DO $$ BEGIN ALTER TABLE posts ADD body text; END $$;",
	}, "posts(*id author>users body)", "tags(id)", "users(*id name age)")
}

func TestEachServiceAndDialectHasItsOwnHistory(t *testing.T) {
	wantTables(t, files{
		"a/go.mod": "module a", "b/go.mod": "module b",
		"a/postgres/V1__x.sql":   "CREATE TABLE users (id int);",
		"a/postgres/V1_1__x.sql": "ALTER TABLE users ADD a int;",
		"a/sqlite/V1__x.sql":     "CREATE TABLE users (rowid int);",
		"b/schema.sql":           "CREATE TABLE users (b int);",
		"b/b.go":                 "package b\nimport \"database/sql\"\nfunc F(db *sql.DB) { db.Query(`SELECT b FROM users`) }",
	}, "users(id a)", "users(b) r:F")
}

func TestQueriesInConstantsAndFiles(t *testing.T) {
	wantTables(t, files{
		"schema.sql":  "CREATE TABLE tags (id int)",
		"queries.sql": "-- name: add-tag!\nINSERT INTO tags VALUES (1);",
		"api/v1/a.py": "LIST = 'SELECT * FROM tags'\ndef show(c):\n    c.execute(LIST)\ndef add(queries):\n    queries.add_tag()\n",
	}, "tags(id) r:show w:add")
}

func TestSQLInStrings(t *testing.T) {
	wantTables(t, files{"go.mod": "module a", "store.go": `package a
import ("database/sql"; "errors"; "fmt")
var steps = []struct{ Up, Down string }{
	{Up: "CREATE TABLE feeds (id int)", Down: "DROP TABLE feeds"},
	{Up: "CREATE TABLE entries (id int, at date)"},
}
const table, list = "feeds", "-- name: List\nSELECT extract(year FROM at) FROM entries e, feeds f"
func Reset(db *sql.DB) { db.Exec("DROP TABLE entries") }
func run(db *sql.DB, q string) { db.Exec(q) }
func List(db *sql.DB) { db.Query(list) }
func Clear(db *sql.DB) { run(db, fmt.Sprintf("DELETE FROM %s WHERE id = 1", table)) }
func Copy(db *sql.DB) { q := "WITH f AS (SELECT id FROM feeds) INSERT INTO entries SELECT * FROM f"; q += " LIMIT 1"; db.Exec(q) }
func Fail() error { return errors.New("delete from feeds failed") }
`}, "entries(id at) r:List w:Copy", "feeds(id) r:List r:Copy w:Clear")
}

func TestARebuiltTableKeepsItsReferencesAndItsModelsColumns(t *testing.T) {
	wantTables(t, files{
		"db/1.sql": "CREATE TABLE users (id int); CREATE TABLE keys (owner int REFERENCES users(id));",
		"db/2.sql": "ALTER TABLE users RENAME TO users_old; CREATE TABLE users (id int, name text); DROP TABLE users_old;",
	}, "keys(owner>users)", "users(id name)")
	wantTables(t, files{"go.mod": "module a\nrequire gorm.io/gorm v1.0.0", "a.go": `package a
import ("fmt"; "gorm.io/gorm")
type Pet struct { ID uint; Name string }
func Setup(db *gorm.DB, columns string) {
	db.AutoMigrate(&Pet{})
	db.Exec(fmt.Sprintf("CREATE TABLE pets (%s)", columns))
}`}, "pets(*id name)")
}
