package javascript

import (
	"path"
	"slices"
	"strings"

	"omm/internal/facts"
	"omm/internal/lang"
	"omm/internal/paths"
	"omm/internal/strs"
)

func role(file string) facts.Role {
	name := paths.Base(file)
	stem := strings.TrimSuffix(name, path.Ext(name))
	switch mark := path.Ext(stem); {
	case strings.Contains(file, "node_modules/"):
	case slices.Contains([]string{".test", ".spec", ".test-d", ".e2e", ".e2e-spec", ".cy", ".stories", ".bench"}, mark),
		slices.Contains([]string{"test", "setupTests", "jest.setup", "vitest.setup"}, stem) && lang.TestFolder(file) == "" && !paths.InFolderNamed(file, "commands", "cmd", "cli"):
		return facts.Test
	case slices.Contains([]string{".min", ".bundle", ".gen", ".generated"}, mark), strings.HasSuffix(stem, "_pb"), strings.HasPrefix(name, ".pnp."),
		paths.InFolderNamed(file, "dist", ".next", ".nuxt", ".svelte-kit", "storybook-static"):
		return facts.Generated
	case isRoute(file, stem):
		return facts.Source
	}
	return ""
}

// isRoute reports whether a folder named as one for tests is a part of a page's address, as in Next's app/test/page.tsx.
func isRoute(file, stem string) bool {
	folder := lang.TestFolder(file)
	if folder == "" || strings.HasPrefix(paths.Base(folder), "_") {
		return false
	}
	return paths.InFolderNamed(folder, "pages") ||
		paths.InFolderNamed(folder, "app", "routes") && (strings.HasPrefix(stem, "+") || slices.Contains(routeFiles, stem))
}

var routeFiles = []string{"page", "route", "layout", "loading", "error", "not-found", "template", "default"}

// autoloaded lists what a framework loads for its place in a package, by the dependency that shows its use.
// A name that ends in "/" is a folder, and any other a file without its extension.
var autoloaded = map[string][]string{
	"next":              {"pages/", "middleware", "proxy", "instrumentation", "mdx-components"},
	"nuxt":              {"pages/", "layouts/", "middleware/", "plugins/", "modules/", "server/api/", "server/routes/", "server/middleware/", "server/plugins/", "app", "error"},
	"@sveltejs/kit":     {"params/", "hooks", "hooks.server", "hooks.client", "service-worker"},
	"astro":             {"pages/", "middleware", "actions/index"},
	"gatsby":            {"pages/", "templates/", "gatsby-node", "gatsby-browser", "gatsby-ssr", "gatsby-config"},
	"@remix-run/react":  {"routes/", "root", "entry.client", "entry.server"},
	"@react-router/dev": {"routes/", "routes", "root", "entry.client", "entry.server"},
	"@docusaurus/core":  {"pages/", "theme/", "sidebars"},
	"@fastify/autoload": {"routes/", "plugins/"},
	"@oclif/core":       {"commands/", "hooks/"},
	"ember-source":      {"components/", "routes/", "controllers/", "services/", "helpers/", "models/", "initializers/", "router"},
	"react-scripts":     {"index"},
	"@angular/core":     {"main", "polyfills"},
	"@nestjs/core":      {"main"},
}

// isAutoloaded reports whether a framework or a tool loads a file, whose path is given from its package's folder.
func isAutoloaded(file string, versions map[string]string) bool {
	file = strings.TrimSuffix(file, path.Ext(file))
	stem := paths.Base(file)
	switch inApp := paths.InFolderNamed(file, "app"); {
	case strings.HasSuffix(stem, ".config"), strings.HasSuffix(stem, ".d"), strs.HasAnyPrefix(stem, ".", "+"), strs.HasAnyPrefix(file, "."),
		strings.EqualFold(stem, "gulpfile"), stem == "Gruntfile", stem == "knexfile", paths.InFolderNamed(file, "migrations", "seeders"):
		return true
	case inApp && versions["expo-router"] != "":
		return true
	case inApp && versions["next"] != "" && (slices.Contains(routeFiles, stem) || slices.Contains(nextFiles, stem)):
		return true
	}
	file = strings.TrimPrefix(strings.TrimPrefix(file, "src/"), "app/")
	for framework, places := range autoloaded {
		if versions[framework] != "" && slices.ContainsFunc(places, func(place string) bool {
			return file == place || strings.HasSuffix(place, "/") && strings.HasPrefix(file, place)
		}) {
			return true
		}
	}
	return false
}

var nextFiles = []string{"global-error", "sitemap", "robots", "manifest", "icon", "opengraph-image", "twitter-image"}
