package schema

import (
	"testing"

	"omm/internal/facts"
)

func FuzzParsers(f *testing.F) {
	f.Add("CREATE TABLE a (id int PRIMARY KEY, KEY k (id), b text REFERENCES a); ALTER TABLE a RENAME b TO c; CREATE TABLE d AS SELECT * FROM a")
	f.Add("WITH x AS (SELECT 1 FROM \"a\", [b] c) UPDATE `d` SET e = $$f$$ -- g")
	f.Add("model A {\n id Int @id @map(\"a\")\n @@id([a, b])\n}")
	f.Fuzz(func(t *testing.T, text string) {
		d := database{}
		d.run(text, facts.Place{})
		for _, table := range d {
			if !isPlain(table.Name) {
				t.Errorf("a table is named %q", table.Name)
			}
		}
		accesses(text)
		parsePrisma("a.prisma", text)
	})
}
