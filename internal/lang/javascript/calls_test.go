package javascript_test

import (
	"strings"
	"testing"

	"omm/internal/index/indextest"
)

const store = `export class Store { save() {} static open() { return new Store() } }`

func TestCalls(t *testing.T) {
	for _, c := range []struct {
		name, main string // the path of the file whose calls are checked
		files      map[string]string
		want       string
	}{
		{"re-exports", "m.ts", map[string]string{
			"a.ts":     `export function f() {}; export default function () {}`,
			"index.ts": `export * from "./a"; export { default as g } from "./a"; export * as all from "./a"`,
			"m.ts":     `import d, { f as h, g, all } from "./index"; h(); g(); all.f(); d(); import("./a").then(m => m.f())`,
		}, `: h -> a.ts#f|: g -> a.ts#a|: f -> a.ts#f|: d -> unbound|: f -> a.ts#f`},
		{"CommonJS", "m.js", map[string]string{
			"one.js":  `function run() {}; module.exports = run; module.exports.stop = () => {}`,
			"many.js": `const a = () => {}; module.exports = { a, b() {} }`,
			"app.js":  `var app = exports = module.exports = {}; app.use = function () {}`,
			"pass.js": `module.exports = require("./one")`,
			"m.js": `const run = require("./pass"), { a } = require("./many"); import one from "./one"
				run(); run.stop(); a(); require("./many").b(); require("./app").use(); one()`,
		}, `: run -> one.js#run|: stop -> one.js#stop|: a -> many.js#a|: b -> many.js#many.b|: use -> app.js#app.use|: one -> one.js#run`},
		{"names that are not in scope", "m.js", map[string]string{
			"m.js": `exports.fetch = () => fetch(); setUp({ alert() { alert() } }); function f(g) { g() }; function g() { exports.fetch() }`,
		}, `f: g -> unbound|g: fetch -> #fetch`},
		{"a variable that is declared after its use", "m.ts", map[string]string{"s.ts": store, "m.ts": `import { Store } from "./s"
			const db = { save() {} }
			function f() { const later = () => db.save(); const db = new Store() }; db.save()`,
		}, `f.later: save -> s.ts#Store.save|f: Store -> s.ts#Store|: save -> #db.save`},
		{"prototypes", "m.js", map[string]string{
			"m.js": `function A() { this.b = new B() }; A.prototype.go = function () { this.b.run() }
				function B() {}; util.inherits(B, C); function C() {}; C.prototype = { run() {} }`,
		}, `A.constructor: B -> #B|A.go: run -> #C.run`},
		{"fields", "m.ts", map[string]string{"s.ts": store, "m.ts": `import { Store } from "./s"
			class A { #own = Store.open(); constructor(@Inject() private s: Store) {}
				get kept(): Store { return this.s }
				go = () => { this.s.save(); this.#own.save(); this.kept.save(); [1].map(function () { this.go() }) } }`,
		}, `A.#own: open -> s.ts#Store.open|A.go: save -> s.ts#Store.save|A.go: save -> s.ts#Store.save|A.go: save -> s.ts#Store.save|A.go: go -> unbound`},
		{"types", "m.ts", map[string]string{"s.ts": store, "m.ts": `import { Store } from "./s"
			type P = { s: Store } & { all: Store[] }
			async function a(x: Partial<P>["s"], { all }: P, r: ReturnType<typeof Store.open>, p: Promise<Store>, u: unknown) {
				x.save(); for (const s of all) s.save(); r.save(); (await p).save(); if (u instanceof Store) u.save(); u.save() }`,
		}, strings.Repeat(`a: save -> s.ts#Store.save|`, 5) + `a: save -> unbound`},
		{"closures in objects", "m.ts", map[string]string{"s.ts": store, "m.ts": `import { Store } from "./s"
			function add(action: { run: (s: Store) => void }) {}
			add({ run: s => s.save() })`,
		}, `run: save -> s.ts#Store.save|: add -> #add`},
		{"JSDoc", "m.js", map[string]string{"s.ts": store, "m.js": "import { Store } from './s'\n/** @param {Store[]} all */\nfunction f(all) { all[0].save() }"},
			`f: save -> s.ts#Store.save`},
		{"React", "m.tsx", map[string]string{"s.ts": store, "m.tsx": `import { Store } from "./s"; import React, { useRef, useState } from "react"
			const Shop = React.createContext<Store>(null), Row = React.memo(() => null)
			function Page() { const ref = useRef<Store>(null), [s] = useState<Store>()
				ref.current.save(); s.save(); React.useContext(Shop).save(); return <div>a & b<Row /></div> }`,
		}, strings.Repeat(`Page: save -> s.ts#Store.save|`, 3) + `Page: Row -> #Row ?#Row`},
		{"members of a function", "m.tsx", map[string]string{"m.tsx": `const Item = () => null, Menu = Object.assign(() => null, { Item })
			function Tabs() {}; Tabs.Tab = () => null; <Menu.Item><Tabs.Tab /></Menu.Item>`,
		}, `: Tab -> #Tabs.Tab|: Item -> #Menu.Item ?#Item`},
		{"Astro", "a.astro", map[string]string{"Row.astro": "<b/>", "a.astro": "---\nimport Row from './Row.astro'\n---\n<ul>{[1].map(x => <Row>it's</Row>)}</ul>"},
			`a: Row -> Row.astro#Row`},
		{"Vue", "A.vue", map[string]string{"MyRow.vue": "<b/>", "A.vue": `<template><my-row :class="{ on: isOn() }" @click="go()">{{ isOn() }}</my-row></template>
			<script>import MyRow from "./MyRow.vue"; export default { methods: { isOn() {}, go() { this.isOn() } } }</script>`,
		}, `A: MyRow -> MyRow.vue#MyRow|A: isOn -> #A.isOn|A: go -> #A.go|A: isOn -> #A.isOn|A.go: isOn -> #A.isOn`},
		{"Svelte", "A.svelte", map[string]string{"Row.svelte": "<b/>", "A.svelte": `<script>import Row from "./Row.svelte"; function all() {}</script>
			{#each all() as x}<Row on:click={() => all()} />{/each}`,
		}, `A: Row -> Row.svelte#Row|A: all -> #all|A: all -> #all`},
	} {
		t.Run(c.name, func(t *testing.T) {
			ix := indextest.Build(t, c.files)
			indextest.WantCalls(t, ix, c.main, strings.Split(c.want, "|")...)
			if len(ix.Skipped) > 0 {
				t.Errorf("skipped: %v", ix.Skipped)
			}
		})
	}
}

func TestBlocks(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"m.js": `if (ok) a(); else for (const x of all) b()
		try { c() } catch (e) { d() } finally { ready && e() }
		switch (k) { case 1: f() }`})
	indextest.WantBlocks(t, ix, "m.js", "a: if ok", "b: else ok, loop x of all", "d: catch e", "e: defer, if ready", "f: case 1")
}

func TestOriginOfOutsideCalls(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"m.ts": `import express from "express"; import { Get } from "@nestjs/common"
		const fs = require("node:fs"), app = express()
		app.use(); fs.readFile(); class A { @Get() m() {} }`})
	f := ix.File("m.ts")
	var got []string
	for call := range f.Calls() {
		got = append(got, ix.Linker(f).Origin(call.X()))
	}
	indextest.WantLines(t, "origins", got, "express", "express().use", "fs.readFile", "@nestjs/common.Get")
}
