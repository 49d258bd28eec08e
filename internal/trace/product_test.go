package trace

import "testing"

func TestIsMigration(t *testing.T) {
	for file, want := range map[string]bool{
		"shop/migrations/0001.py": true, "Data/Migrations/Initial.cs": true, "db/migrate/1_users.rb": true, "alembic/versions/a1.py": true,
		"old_migrations/a.py": true, "migrations.go": false, "migrator/run.go": false,
	} {
		if IsMigration(file) != want {
			t.Errorf("%s: want %v", file, want)
		}
	}
}
