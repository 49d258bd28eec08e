package outline

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

func (x fixture) describe(t *testing.T, dir string) Group {
	t.Helper()
	o, all := x.outliner(t)
	return o.Describe(below(all, dir))
}

func flaskRoutes(paths ...string) string {
	text := "from flask import Flask\napp = Flask(__name__)\n"
	for i, path := range paths {
		text += fmt.Sprintf("@app.get(%q)\ndef view%d(): pass\n", path, i)
	}
	return text
}

func TestDescriptions(t *testing.T) {
	const store = "class Store:\n    def get(self): pass\n    def put(self): pass\n\ndef open_store(): pass\n\ndef _hidden(): pass\n"
	tests := []struct {
		name string
		code fixture
		want string
	}{
		{"the manifest", fixture{"kv/a.ts": "let a\n"}.module("kv", "kv", "Keeps values by key"), "Keeps values by key."},
		{"the package's doc", fixture{"kv/__init__.py": `"""Keeps values by key, in a :class:` + "`Store`" + `."""`}, "Keeps values by key, in a Store."},
		{"a Go package's doc, from any file", fixture{"kv/z.go": "// Package kv keeps values by key.\npackage kv\n"}, "Package kv keeps values by key."},
		{"the folder's README", fixture{"kv/a.py": "pass\n", "kv/README.md": "# kv\n\n[![ci](a.svg)](b)\n\nKeeps values by key. See the guide for more.\n"}, "Keeps values by key."},
		{"no instructions", fixture{"kv/a.py": store, "kv/README.md": "Run the installer and then log in.\n"}, ""},
		{"no licence", fixture{"kv/a.py": `"""Copyright 2020 Acme. All rights reserved."""` + "\n" + store}, ""},
		{"the doc of the file's class", fixture{"kv/store.py": "class Store:\n    \"\"\"Keeps values by key.\"\"\"\n\ndef open_store(): pass\n"}, "Store: Keeps values by key."},
		{"no list of what it holds", fixture{"kv/disk/a.py": "pass\n", "kv/memory/a.py": "pass\n"}, ""},
		{"a few routes", fixture{"kv/a.py": flaskRoutes("/a", "/b")}, "Serves GET /a and GET /b."},
		{"many routes", fixture{"kv/a.py": flaskRoutes("/v1/a", "/v1/b", "/v1/c", "/v1/d", "/v1/e", "/v1/f")}, "Serves 5+ routes under /v1."},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			if got := test.code.with("main.py", "pass\n").describe(t, "kv").Description; got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestTheProject(t *testing.T) {
	code := func() fixture { return files("src/web/a.ts 3\nsrc/db/a.ts 3") }
	tests := []struct {
		code        fixture
		title, text string
	}{
		{code().module(".", "@acme/shop", "A small web shop for bakers"), "shop", "A small web shop for bakers."},
		{code().module(".", "shop-monorepo", "").with("README.md", "Sells bread over the web.\n"), "shop", "Sells bread over the web."},
		{code().with("go.mod", "module example.com/acme/shop/v2\n").with("a.go", "package shop\n").with("README.md", "We are glad to announce version 2!\n\n<p>Shop is a <b>small</b> web shop.</p>\n"),
			"shop", "Shop is a small web shop."},
		{code().with("README.md", "# Bread Shop [![ci](a)](b)\n\nSells bread over the web.\n"), "Bread Shop", "Sells bread over the web."},
		{code().module(".", "shop", "A small web shop for bakers").with("README.md", "Paste this in your terminal:\n"), "shop", "A small web shop for bakers."},
		{files("shop/web/a.py\nshop/db/a.py"), "shop", ""},
		{code().with("README.adoc", "= Bread Shop\n\nThe code of https://example.com/book[a book] on bread.\n"), "Bread Shop", "The code of a book on bread."},
		{code().with("README.md", "\ufeff# Bread Shop\r\n\r\nNews first.\r\n\r\nBread Shop is a web shop.\r\n"), "Bread Shop", "Bread Shop is a web shop."},
		{code().with("README.md", "This README is short.\n\nWhat is Oven?\n---\n\nOven bakes *bread* on time.\n"), "Oven", "Oven bakes bread on time."},
		{code().with("README.md", "<h1 align=center>Oven</h1>\n\nThe following is a list of parts.\n"), "Oven", "The following is a list of parts."},
		{fixture{}, "Overall architecture", ""},
	}
	for _, test := range tests {
		if got := test.code.describe(t, "."); got.Title != test.title || got.Description != test.text {
			t.Errorf("got %q, %q; want %q, %q", got.Title, got.Description, test.title, test.text)
		}
	}
}

func TestClasses(t *testing.T) {
	x := files(`
		cli/main.py main >text/wrap.py
		text/wrap.py main 3
		storage/a.py 3
		orders/a.py 3 @psycopg2
		scripts/release.py main`)
	for dir, want := range map[string]string{"cli": "entry", "text": "", "storage": "store", "orders": "store", "scripts": ""} {
		if got := x.describe(t, dir).Class; got != want {
			t.Errorf("%s has class %q, want %q", dir, got, want)
		}
	}
}

func TestFunctionBodiesChangeNoText(t *testing.T) {
	outline := func(python, golang string) []Group {
		x := fixture{
			"go.mod":       "module shop\n",
			"cart/cart.go": "package cart\n\nfunc Add() {}\n\nfunc Drop() {}\n",
			"cart/tax.go":  "package cart\n\nfunc Tax() {}\n\nfunc Rate() {}\n",
			"web/web.go":   "package web\n\nimport \"shop/cart\"\n\nfunc Serve() {\n\tcart.Add()\n" + golang + "}\n",
			"mail/a.py":    "def send(): pass\ndef queue(): pass\n",
			"mail/b.py":    "def bounce(): pass\n",
			"jobs/run.py":  "import mail.a\n\ndef run():\n    mail.a.send()\n" + python,
		}
		return x.top(t)
	}
	before := outline("", "")
	after := outline(strings.Repeat("    mail.a.queue()\n", 500)+"    from mail.b import bounce\n", strings.Repeat("\tcart.Rate()\n", 500))
	if !reflect.DeepEqual(before, after) {
		t.Errorf("before %+v\nafter %+v", before, after)
	}
}

func TestProse(t *testing.T) {
	for doc, want := range map[string]string{
		"Parses flags, e.g. --help. Prints them. Exits.": "Parses flags, e.g. --help. Prints them.",
		"Wraps a {@link Client} and a [`Pool`](pool.md)": "Wraps a Client and a Pool.",
		"Reads files. Licensed under MIT.":               "Reads files.",
		"Checks the license of each package.":            "Checks the license of each package.",
		"Serves the generated report.":                   "Serves the generated report.",
		"Stores each todo item.":                         "Stores each todo item.",
		"Notebook keeps your notes.":                     "Notebook keeps your notes.",
		"Note that this may change.":                     "",
		"TODO: write this up":                            "",
		"eslint-disable no-console":                      "",
		"------------ helpers ------------":              "",
		"用户的存储层。第二句话在这里。第三句。":                            "用户的存储层。 第二句话在这里。",
	} {
		if got := prose(doc, 2); got != want {
			t.Errorf("prose(%q) = %q, want %q", doc, got, want)
		}
	}
}

func TestAScanOfTheProductAloneIsStillTheProject(t *testing.T) {
	x := files("src/web/a.py 3\nsrc/db/a.py 3\nexamples/a.py 1").with("README.md", "Shop is a small web shop.\n")
	if got := x.describe(t, "src"); got.Title != "Shop" || got.Description != "Shop is a small web shop." {
		t.Errorf("got %+v", got)
	}
}
