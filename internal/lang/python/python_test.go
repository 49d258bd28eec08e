package python_test

import (
	"testing"

	"omm/internal/index/indextest"
)

func TestImports(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"pyproject.toml":   "[project]\nname = 'shop'\ndependencies = ['PyYAML>=6', 'google-cloud-storage']\n[project.scripts]\nshop = 'shop.cli:main'\n",
		"src/shop/cli.py":  "",
		"src/shop/json.py": "import json\n",
		"src/shop/db.py":   "",
		"src/shop/web/views.py": `"""Views.

import shop.cli
"""
import os, shop.db as db  # import shop.cli
from shop import (db as store,
    VERSION)  # comment
from . import forms
from ..db import Session
from .gone import x
from shop.gone import y
import json; import yaml
from typing import TYPE_CHECKING
if TYPE_CHECKING:
    from shop.cli import App
else:
    import google.cloud.storage
text = f"{d["import a"]:>{n}} {{" + t'''
import shop.cli
'''
def view():
    try: import shop.json
    except ImportError: yield from db.rows()
lazy import shop.cli
`,
		"src/shop/__init__.py":  "",
		"src/shop/web/forms.py": "",
	})
	indextest.WantImports(t, ix, "src/shop/web/views.py",
		"os -> external", "shop.db -> src/shop/db.py", "shop.db -> src/shop/db.py", "shop -> src/shop/__init__.py",
		".forms -> src/shop/web/forms.py", "..db -> src/shop/db.py", ".gone -> unresolved", "shop.gone -> unresolved",
		"json -> external", "yaml -> external PyYAML", "typing -> external", "shop.cli -> src/shop/cli.py (type)",
		"google.cloud.storage -> external google-cloud-storage", "shop.json -> src/shop/json.py", "shop.cli -> src/shop/cli.py")
	indextest.WantImports(t, ix, "src/shop/json.py", "json -> external")
	imports := ix.File("src/shop/web/views.py").Imports
	indextest.WantLines(t, "names used from db", imports[1].Names, "rows")
	if !imports[13].InBody || imports[14].InBody {
		t.Error("only the import in view() is in a body")
	}
	if !ix.File("src/shop/cli.py").Entry || len(ix.Skipped) > 0 {
		t.Errorf("cli.py should be an entry, and nothing skipped: %v", ix.Skipped)
	}
}

func TestWorkspaces(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"pyproject.toml":                          "[tool.uv.workspace]\nmembers = ['libs/*']\n",
		"libs/core-lib/pyproject.toml":            "[project]\nname = 'acme-core'\n",
		"libs/core-lib/src/acme/core/__init__.py": "",
		"libs/odd/setup.py":                       "setup(name='odd', package_dir={'': 'code'}, install_requires=['a[x]>1,<2', 'b'])\n",
		"libs/odd/code/oddity/__init__.py":        "",
		"libs/web/pyproject.toml":                 "[project]\nname = 'acme-web'\ndependencies = ['acme-core', 'redis']\n",
		"libs/web/src/acme/web/app.py":            "from acme import core\nimport oddity, helpers, redis, logging\n",
		"libs/web/src/acme/web/redis.py":          "",
		"libs/web/src/acme/web/logging.py":        "",
		"scripts/helpers.py":                      "",
		"scripts/run.py":                          "import helpers\nif __name__ == '__main__':\n    pass\n",
	})
	indextest.WantImports(t, ix, "libs/web/src/acme/web/app.py", "acme.core -> libs/core-lib/src/acme/core/__init__.py",
		"oddity -> libs/odd/code/oddity/__init__.py", "helpers -> external helpers", "redis -> external redis", "logging -> external")
	indextest.WantImports(t, ix, "scripts/run.py", "helpers -> scripts/helpers.py")
	indextest.WantLines(t, "requires", ix.Modules[1].Requires, "a", "b")
	if !ix.File("scripts/run.py").Entry {
		t.Error("run.py should be an entry")
	}
}

func TestTestsFindAnyPackage(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"tests/test_a.py": "import demo\n", "tests/apps/demo/__init__.py": "", "app.py": "import demo\n",
	})
	indextest.WantImports(t, ix, "tests/test_a.py", "demo -> tests/apps/demo/__init__.py")
	indextest.WantImports(t, ix, "app.py", "demo -> external demo")
}

func TestRootIsAPackage(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"__init__.py": "", "db.py": "", "types.py": "",
		"web.py": "from shop.db import x\nimport types\nfrom . import db\n",
	})
	indextest.WantImports(t, ix, "web.py", "shop.db -> db.py", "types -> external", ".db -> db.py")
}

func TestSymbols(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"a.py": `#!/usr/bin/env python
# -*- coding: utf-8 -*-
"""Keeps orders
safe.

More."""
LIMIT: int = 5

@cached
class Store(Base):
    r'''Holds rows. Many.'''
    class Meta:
        def hidden(self): ...
    async def get(self,  # which
                  key: str = "a:b") -> dict[str, int]:
        def inner(): ...
    def _private(self): ...

if LIMIT:
    def _helper(): "Helps."
`})
	indextest.WantSymbols(t, ix, "a.py",
		"7 const LIMIT | LIMIT: int",
		"10 class Store | class Store(Base) | Holds rows.",
		`14 method Store.get | async def get(self, key: str = "a:b") -> dict[str, int]`,
		"20 function -_helper | def _helper() | Helps.")
	indextest.WantLines(t, "doc", []string{ix.File("a.py").Doc}, "Keeps orders safe.")
}
