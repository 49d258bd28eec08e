package javascript_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"omm/internal/index/indextest"
)

const newerSyntax = `export type * as t from "./a"
interface Call<in out T> {
  <A>(a: A): T
  // another
  <A, B>(a: A, b: B): T
  in: string
  in_stock: boolean
}
let list: import("./a").List<string>[]
for (using x of all) {}
export function last() {}
declare module "x" {
  export default function (a: A): B
}
` + "let id: `\\0${A}`\n"

func TestSyntaxThatTheGrammarsLack(t *testing.T) {
	ix := indextest.Build(t, withEmpty(map[string]string{"m.ts": newerSyntax}, "a.ts"))
	indextest.WantImports(t, ix, "m.ts", "./a -> a.ts (type)", "./a -> a.ts (type)")
	indextest.WantSymbols(t, ix, "m.ts", "2 interface -Call | interface Call<in out T>", "11 function last | function last()")
	if len(ix.Skipped) > 0 {
		t.Errorf("skipped: %v", ix.Skipped)
	}
}

func TestImportsOutliveASyntaxError(t *testing.T) {
	ix := indextest.Build(t, withEmpty(map[string]string{"m.jsx": "const a = <p>{(\nimport b from './b'\nconst c = require('./c')\n"}, "b.js", "c.js"))
	indextest.WantImports(t, ix, "m.jsx", "./b -> b.js", "./c -> c.js")
	if len(ix.Skipped) != 1 {
		t.Errorf("the error should be listed: %v", ix.Skipped)
	}
}

func TestMangledFilesAreRead(t *testing.T) {
	pieces := strings.Fields(newerSyntax + store + ` <script> </script> --- {#each {:else {{ }} <A.b :x="{ " use: module.exports = exports.a A.prototype.b
		require("./a") @d( /** @param {A<} */ => ... this namespace enum declare default get constructor(private a) inherits( ${ ` + "`")
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		var text strings.Builder
		for range 40 {
			text.WriteString(pieces[random.IntN(len(pieces))] + []string{"", " ", "\n"}[random.IntN(3)])
		}
		files := map[string]string{}
		for name := range strings.FieldsSeq("a.js b.ts c.vue d.svelte e.astro vite.config.js") {
			files[name] = text.String()
		}
		for _, skip := range indextest.Build(t, files).Skipped {
			if strings.HasPrefix(skip.Reason, "could not be parsed") {
				t.Fatalf("%v in\n%s", skip, text.String())
			}
		}
	}
}
