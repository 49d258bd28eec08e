package index_test

import (
	"testing"

	"omm/internal/index/indextest"
)

func TestDocs(t *testing.T) {
	for _, c := range []struct{ path, content, want string }{
		{"README.md", "---\na: b\n---\n# Shop\n\n[![ci](a.svg)](b) ![c](d)\n\n[Docs](a) | [Chat](b)\n\n> [!NOTE]\n> We have moved to a new place.\n\nSells **good** [things](x) &amp; `more`.\n", "Sells good things & more."},
		{"README.md", "<h1 align=\"center\">\n  <img src=\"a\">\n</h1>\n<p>\n    <a href=\"b\">The documentation</a>\n</p>\n<p align=\"center\">A <b>fast</b>\n   bundler for all.</p>\n", "A fast bundler for all."},
		{"README.md", "# Gin\n\n## News\n\nVersion 2 is out, with many fixes.\n\nGin is a web framework.\n", "Gin is a web framework."},
		{"README.md", "# A\n\nRun this command to restore it:\n\n## Reloading\n\nThis feature is slow on purpose.\n", ""},
		{"README.md", "# A\n\nTo build your own, run:\n\n```\nmake\n```\n\nWill build the image and push it.\n", ""},
		{"README.md", "# A\n\n## Install\n\nRequires Python 3.10 or later\n", ""},
		{"README.md", "# 商店\n\n一个很小的网上商店。\n", "一个很小的网上商店。"},
		{"README.rst", "====\nShop\n====\n\n.. image:: a.svg\n   :target: b\n\nShop_ is a place to buy.\n", "Shop is a place to buy."},
		{"a.go", "/*\nCopyright 2020 A.\n\nLicensed under the Apache License.\n*/\n\npackage a\n", ""},
		{"a.ts", "// @ts-check\n'use client'\n/**\n * @fileoverview Draws the cart.\n */\nconst a = 1\n", "Draws the cart."},
		{"a.ts", "/** Adds two numbers up. */\nexport function add() {}\n", ""},
		{"a.js", "/**\n * Module dependencies.\n */\n\nvar a = require('a')\n", ""},
		{"a.py", "# Standard library imports\nimport os\n", ""},
		{"a.py", "# /// script\n# dependencies = [\"a\", \"b\"]\n# ///\n\nimport os\n", ""},
		{"a.sh", "#!/bin/sh\n# shellcheck disable=SC1\n# Release helper\n# Tags and pushes.\n\nset -e\n", "Release helper. Tags and pushes."},
		{"a.lua", "-- SPDX-License-Identifier: MIT\n\n--[[ Draws the status line. ]]\n\nlocal a\n", "Draws the status line."},
	} {
		if got := indextest.Build(t, map[string]string{c.path: c.content}).File(c.path).Doc; got != c.want {
			t.Errorf("%s %q: got %q, want %q", c.path, c.content, got, c.want)
		}
	}
}
