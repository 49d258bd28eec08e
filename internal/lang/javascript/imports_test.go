package javascript_test

import (
	"testing"

	"omm/internal/index/indextest"
)

// withEmpty adds empty files to a fixture.
func withEmpty(files map[string]string, paths ...string) map[string]string {
	for _, path := range paths {
		files[path] = ""
	}
	return files
}

func TestJavaScriptImportForms(t *testing.T) {
	ix := indextest.Build(t, withEmpty(map[string]string{"main.tsx": `/// <reference path="env.d.ts" />
import a, { type B, c as d } from "./a.js";
import type { T } from "./dir"
import { type U } from './b';
import * as ns from "./b";
import "./style.css?inline";
import defer * as later from "./a";
import type from "./a";
export type * from "./b";
export { x } from "./data.json" with { type: "json" };
import old = require("./c");
type L = typeof import("./b");
// import no from "./no";
const text = "import no from './no'" + ` + "`require('./no') ${require('./c')}`" + `, re = /import("no")'/;
const id = <T,>(x: T) => x / 2, f: <T>(x: T) => T = id;
const page = <p title="it's" on={() => import("./a")}>Don't import "./no" // {ns.used} <b/></p>;
obj.require("./no"); import(name); import.meta.url;
async function load() { const { z } = await import("./gone"); }
import fs from "node:fs"; import "fs/promises"; import "@scope/pkg/sub"; import "./helper";
`}, "a.ts", "b.ts", "c.cjs", "no.ts", "env.d.ts", "dir/index.ts", "style.css", "data.json", "helper.py"))
	indextest.WantImports(t, ix, "main.tsx",
		"./env.d.ts -> env.d.ts (type)", "./a.js -> a.ts", "./dir -> dir/index.ts (type)", "./b -> b.ts (type)", "./b -> b.ts",
		"./style.css?inline -> style.css", "./a -> a.ts", "./a -> a.ts", "./b -> b.ts (type)", "./data.json -> data.json",
		"./c -> c.cjs", "./b -> b.ts (type)", "./c -> c.cjs", "./a -> a.ts", "./gone -> unresolved",
		"node:fs -> external", "fs/promises -> external", "@scope/pkg/sub -> external @scope/pkg", "./helper -> unresolved")
	imports := ix.File("main.tsx").Imports
	indextest.WantLines(t, "names", imports[1].Names, "a", "B", "c")
	indextest.WantLines(t, "names used from the namespace", imports[4].Names, "used")
	if imports[10].InBody || !imports[13].InBody || !imports[14].InBody || len(ix.Skipped) > 0 {
		t.Errorf("only the imports in functions are in a body, and nothing is skipped: %v", ix.Skipped)
	}
}

func TestTypeScriptConfigs(t *testing.T) {
	ix := indextest.Build(t, withEmpty(map[string]string{
		"package.json":             `{"workspaces": ["apps/*", "config"]}`,
		"config/package.json":      `{"name": "shared-config"}`,
		"config/own.json":          `{"compilerOptions": {"paths": {"~/*": ["${configDir}/src/*"]}}}`,
		"tsconfig.base.json":       "\uFEFF{ // the base\r\n \"compilerOptions\": {\"paths\": {\"@lib/*\": [\"none/*\", \"libs/*\"], \"@lib/ui/*\": [\"ui/*\"],},},\r\n}",
		"apps/a/tsconfig.json":     `{"extends": ["@tsconfig/node20", "../../tsconfig.base"]}`,
		"apps/a/main.ts":           `import "@lib/x"; import "@lib/ui/x"; import "@lib/gone"; import "react"`,
		"apps/b/tsconfig.json":     `{"extends": "shared-config/own.json", "compilerOptions": {"baseUrl": "src"}}`,
		"apps/b/main.ts":           `import "~/x"; import "utils/y"; import "path"; import "@lib/x"`,
		"apps/c/tsconfig.json":     `{"files": [], "references": [{"path": "./tsconfig.app.json"}]}`,
		"apps/c/tsconfig.app.json": `{"extends": "./tsconfig.json", "compilerOptions": {"paths": {"@/*": ["./code/*"]}}}`,
		"apps/c/vite.config.ts":    `export default {resolve: {alias: {"@art": path.resolve(__dirname, "art")}}}`,
		"apps/c/main.ts":           `import "@/x"; import "@art/logo.svg"`,
	}, "libs/x.ts", "ui/x.tsx", "apps/b/src/x.ts", "apps/b/src/path.ts", "apps/b/src/utils/y.ts", "apps/c/code/x.ts", "apps/c/art/logo.svg"))
	indextest.WantImports(t, ix, "apps/a/main.ts", "@lib/x -> libs/x.ts", "@lib/ui/x -> ui/x.tsx", "@lib/gone -> unresolved", "react -> external react")
	indextest.WantImports(t, ix, "apps/b/main.ts", "~/x -> apps/b/src/x.ts", "utils/y -> apps/b/src/utils/y.ts", "path -> external", "@lib/x -> external @lib/x")
	indextest.WantImports(t, ix, "apps/c/main.ts", "@/x -> apps/c/code/x.ts", "@art/logo.svg -> apps/c/art/logo.svg")
}

func TestJavaScriptWorkspaces(t *testing.T) {
	ix := indextest.Build(t, withEmpty(map[string]string{
		"pnpm-workspace.yaml": "packages:\n  - packages/*\n",
		"packages/core/package.json": `{"name": "core", "bin": {"core-cli": "dist/cli.js"}, "exports": {
			".": {"types": "./dist/types/index.d.ts", "import": "./dist/esm/index.js"},
			"./math": "./dist/numbers.mjs", "./icons/*": "./src/art/*.tsx"}}`,
		"packages/ui/package.json":    `{"name": "ui", "exports": {"svelte": "./dist/index.js"}}`,
		"packages/shim/package.json":  `{"name": "shim", "main": "index.js"}`,
		"packages/plain/package.json": `{"name": "plain", "main": "lib/main.js"}`,
		"packages/app/package.json":   `{"name": "app", "dependencies": {"vue": "^3"}, "imports": {"#db/*": "./src/store/*.js", "#dep": "lodash"}}`,
		"packages/app/src/main.js": `import "core"; import "core/math"; import "core/icons/x"; import "core/gone"; import "plain"; import "plain/lib/other"
			import "#db/sql"; import "#dep"; import "#gone"; import "vue"; import "ui"; import "shim"`,
		"examples/vue/package.json": `{"name": "vue"}`,
	}, "packages/core/src/index.ts", "packages/core/src/cli.ts", "packages/core/src/numbers.ts", "packages/core/src/art/x.tsx",
		"packages/plain/lib/main.js", "packages/plain/lib/other.js", "packages/app/src/store/sql.ts", "examples/vue/index.js",
		"packages/ui/src/lib/index.ts", "packages/shim/index.js", "packages/shim/src/index.ts"))
	indextest.WantImports(t, ix, "packages/app/src/main.js",
		"core -> packages/core/src/index.ts", "core/math -> packages/core/src/numbers.ts", "core/icons/x -> packages/core/src/art/x.tsx",
		"core/gone -> unresolved", "plain -> packages/plain/lib/main.js", "plain/lib/other -> packages/plain/lib/other.js",
		"#db/sql -> packages/app/src/store/sql.ts", "#dep -> external lodash", "#gone -> unresolved", "vue -> external vue",
		"ui -> packages/ui/src/lib/index.ts", "shim -> packages/shim/src/index.ts")
	if !ix.File("packages/core/src/cli.ts").Entry {
		t.Error("the source of a bin should be an entry")
	}
}

func TestWorkspacePackageUnderAnotherName(t *testing.T) {
	ix := indextest.Build(t, withEmpty(map[string]string{
		"app/package.json": `{"dependencies": {"named": "workspace:@x/lib@*", "placed": "workspace:../lib"}}`,
		"app/main.js":      `import "named"; import "placed"`,
		"lib/package.json": `{"name": "@x/lib"}`,
	}, "lib/index.js"))
	indextest.WantImports(t, ix, "app/main.js", "named -> lib/index.js", "placed -> lib/index.js")
}

func TestComponents(t *testing.T) {
	ix := indextest.Build(t, withEmpty(map[string]string{
		"src/App.vue": `<template><p>Don't import "./no"</p></template>
<!-- <script>import "./no"</script> -->
<script src="./logic.ts"></script>
<script setup lang="ts" generic="T extends List<string>">
import Card from "@/Card.svelte"
</script>`,
		"src/Card.svelte": "<script context=\"module\">import '$lib/x'</script>\n<h1>it's</h1>\n<script>\n  import { page } from '$app/stores'\n</script>",
		"src/page.astro":  "---\nimport App from './App.vue'\n---\n<App />",
	}, "src/no.ts", "src/logic.ts", "src/lib/x.js"))
	indextest.WantDeps(t, ix, "src/App.vue", "src/Card.svelte:5 Card", "src/logic.ts:3")
	indextest.WantImports(t, ix, "src/Card.svelte", "$lib/x -> src/lib/x.js", "$app/stores -> external @sveltejs/kit")
	indextest.WantDeps(t, ix, "src/page.astro", "src/App.vue:2 App")
}

func TestJavaScriptSymbols(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"shop.ts": `#!/usr/bin/env node
/* eslint-disable */
/** Runs the shop. */

/**
 * Holds a cart. Always.
 * @public
 */
@Injectable({ a: 1 })
export class Cart<T extends { id: string }> extends Base {
  private hidden() {}
  #secret() {}
  count = 0
  /** Adds. */
  @Log()
  async add(item: T): Promise<{ ok: boolean }> {}
  clear = (): void => {}
}
export const total = async <T>(a: T): Promise<number> => 1, other = 2
export const KEY: string = "hunter2"
const local = 1
function helper(): { a: 1 } { return { a: 1 } }
interface Row { a: 1 }
export type Id = string
export { helper }
export default function () {}
`, "old.js": "function a() {}\nfunction b() {}\nexports.c = (x) => x\nmodule.exports = { a }\n"})
	indextest.WantSymbols(t, ix, "shop.ts",
		"10 class Cart | class Cart<T extends { id: string }> extends Base | Holds a cart.",
		"16 method Cart.add | async add(item: T): Promise<{ ok: boolean }> | Adds.",
		"17 method Cart.clear | clear = (): void",
		"19 function total | const total = async <T>(a: T): Promise<number>",
		"20 const KEY | const KEY",
		"22 function helper | function helper(): { a: 1 }",
		"23 interface -Row | interface Row",
		"24 type Id | type Id",
		"26 function shop | function ()")
	indextest.WantSymbols(t, ix, "old.js", "1 function a | function a()", "2 function -b | function b()", "3 function c | exports.c = (x)")
	indextest.WantLines(t, "doc", []string{ix.File("shop.ts").Doc}, "Runs the shop.")
}
