package trace

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/paths"
	"omm/internal/strs"
)

// isProduct leaves out the code that shows, tests or builds the product.
func isProduct(f *facts.File) bool {
	return f.Role == facts.Source && !paths.InFolderFor(f.Path, ^paths.ThirdParty) && !IsMigration(f.Path) && !lang.HelpsTests(paths.Dir(f.Path))
}

// IsMigration reports whether a file lies with the history of a schema, which piles up with the years and runs before the product does.
func IsMigration(file string) bool {
	return strs.ContainsAny("/"+strings.ToLower(paths.Dir(file))+"/", "migrations/", "/migrate/", "/alembic/")
}
