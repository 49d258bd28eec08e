package trace

import (
	"strings"

	"omm/internal/facts"
	"omm/internal/paths"
	"omm/internal/strs"
	"omm/internal/words"
)

// isProduct leaves out the code that shows, tests or builds the product.
func isProduct(f *facts.File) bool {
	return f.Role == facts.Source && !paths.InFolderFor(f.Path, ^paths.ThirdParty) && !IsMigration(f.Path) &&
		!words.Has(paths.Dir(f.Path), "mock", "test") // http-mock, test-helpers
}

// IsMigration reports whether a file lies with the history of a schema, which piles up with the years and runs before the product does.
func IsMigration(file string) bool {
	return strs.ContainsAny("/"+strings.ToLower(paths.Dir(file))+"/", "migrations/", "/migrate/", "/alembic/")
}
