package javascript_test

import (
	"testing"

	"omm/internal/index/indextest"
)

func TestNuxt(t *testing.T) {
	ix := indextest.Build(t, withEmpty(map[string]string{
		"package.json":             `{"devDependencies": {"nuxt": "4"}}`,
		"app/composables/money.ts": `export const usePrice = () => 1, own = () => 2`,
		"app/pages/a.vue":          "<template><UserList /><user-avatar /></template>\n<script setup>import '#shared/tax'; usePrice(); function own() {}; own()</script>",
	}, "shared/tax.ts", "app/components/user/List.vue", "app/components/user/UserAvatar.vue"))
	indextest.WantImports(t, ix, "app/pages/a.vue", "#shared/tax -> shared/tax.ts", "UserList -> app/components/user/List.vue (implicit)",
		"UserAvatar -> app/components/user/UserAvatar.vue (implicit)", "usePrice -> app/composables/money.ts (implicit)")
	if !ix.File("app/pages/a.vue").Autoloaded || ix.File("shared/tax.ts").Autoloaded {
		t.Error("only the page is loaded for its place")
	}
}

func TestImportsThatBundlersFollow(t *testing.T) {
	ix := indextest.Build(t, withEmpty(map[string]string{
		"m.js":     `import "./Map"; import "./Map.ios"; new Worker(new URL("job.ts", import.meta.url)); new URL("./logo.png", import.meta.url)`,
		"A.svelte": `{#await import("./job") then job}<b />{/await}`,
	}, "Map.ios.tsx", "Map.android.tsx", "job.ts"))
	indextest.WantImports(t, ix, "m.js", "./Map -> Map.ios.tsx Map.android.tsx", "./Map.ios -> Map.ios.tsx", "./job.ts -> job.ts")
	indextest.WantImports(t, ix, "A.svelte", "./job -> job.ts")
}

func TestEachReferencedProjectHasItsOwnPaths(t *testing.T) {
	ix := indextest.Build(t, withEmpty(map[string]string{
		"tsconfig.json": `{"references": [{"path": "./one.json"}, {"path": "./two.json"}]}`,
		"one.json":      `{"include": ["host"], "compilerOptions": {"paths": {"~/*": ["./host/*"]}}}`,
		"two.json":      `{"include": ["page/**/*.ts"], "compilerOptions": {"paths": {"~/*": ["./page/*"]}}}`,
		"host/m.ts":     `import "~/x"`,
		"page/m.ts":     `import "~/x"`,
	}, "host/x.ts", "page/x.ts"))
	indextest.WantImports(t, ix, "host/m.ts", "~/x -> host/x.ts")
	indextest.WantImports(t, ix, "page/m.ts", "~/x -> page/x.ts")
}

func TestPublicFiles(t *testing.T) {
	ix := indextest.Build(t, withEmpty(map[string]string{
		"lib/package.json": `{"name": "lib", "exports": {".": "./dist/index.js", "./icons/*": "./dist/icons/*.js"}}`,
		"lib/src/index.ts": `export * from "./all"; import "./inner"`,
		"app/package.json": `{"name": "app", "private": true, "main": "index.js"}`,
	}, "lib/src/all.ts", "lib/src/inner.ts", "lib/src/icons/a.ts", "app/index.js"))
	var public []string
	for _, f := range ix.Files {
		if f.Public {
			public = append(public, f.Path)
		}
	}
	indextest.WantLines(t, "public", public, "lib/src/all.ts", "lib/src/icons/a.ts", "lib/src/index.ts")
}
