package python_test

import (
	"testing"

	"omm/internal/index/indextest"
)

const store = `class Row:
    def save(self): ...
class Other:
    def save(self): ...
def load() -> Row: ...
`

// Each case follows "from store import *", and lists its calls.
func TestCalls(t *testing.T) {
	const row, other, load = "save -> store.py#Row.save", "save -> store.py#Other.save", "load -> store.py#load"
	for name, c := range map[string]struct {
		code string
		want []string
	}{
		"annotations": {`
from typing import Annotated, Optional, Union
Dep = Annotated[Row, "x"]
def f(a: "Optional[Row]", b: Union[Row, None], c: Dep, d: "list[Row] | None", e: tuple[Other, Row], *rest: Other, **named: Row):
    a.save(); b.save(); c.save(); d[0].save(); e[1].save(); rest[0].save(); named["x"].save()`,
			[]string{"f: " + row, "f: " + row, "f: " + row, "f: " + row, "f: " + row, "f: " + other, "f: " + row}},
		"a namesake is no target": {"def f(x, load):\n    x.save(); load()", []string{"f: save -> unbound", "f: load -> unbound"}},
		"classes as values":       {"def f(kind: type[Row]):\n    kind().save()", []string{"f: kind -> store.py#Row", "f: " + row}},
		"type variables": {`
from typing import Generic, TypeVar
T = TypeVar("T")
B = TypeVar("B", bound="Other")
class Box(Generic[T]):
    def get(self) -> T: ...
def make[M](kind: type[M]) -> M: ...
def f(box: Box[Row], b: B):
    box.get().save(); b.save(); make(Other).save()`,
			[]string{"f: get -> #Box.get", "f: " + row, "f: " + other, "f: make -> #make", "f: " + other}},
		"fields and properties": {`
class A:
    kept = None
    def __init__(self, given):
        self.given, self.kept = given, load()
    @functools.cached_property
    def made(self): return self.kept
    def f(this):
        this.given.save(); this.made.save()
import functools
A(Other())`, []string{"A.__init__: " + load, "A.f: " + other, "A.f: " + row, ": Other -> store.py#Other", ": A -> #A"}},
		"inheritance": {`
class A(Row):
    @classmethod
    def make(cls): return cls()
    def save(self):
        super().save(); self.make().save(); load()
    def load(self): ...`, []string{"A.make: cls -> #A", "A.save: " + row, "A.save: make -> #A.make", "A.save: save -> #A.save", "A.save: " + load}},
		"context managers": {`
from contextlib import contextmanager
class Lock:
    def __enter__(self) -> Other: ...
@contextmanager
def opened():
    yield load()
def f(lock: Lock, plain: Row):
    with opened() as a, lock as b, plain as c:
        a.save(); b.save(); c.save()`, []string{"opened: " + load, "f: opened -> #opened", "f: " + row, "f: " + other, "f: " + row}},
		"loops": {`
class Rows:
    def __iter__(self): yield load()
    def __getitem__(self, i) -> Other: ...
def f(rows: Rows, table: dict[Row, Other]):
    [r.save() for r in rows]; rows[0].save()
    for k in sorted(table): k.save()
    for i, (k, v) in enumerate(table.items()): v.save()`, []string{"Rows.__iter__: " + load, "f: " + row, "f: " + other, "f: " + row, "f: " + other}},
		"branches": {`
def f(x, y):
    if y:
        z = load()
    else:
        z = Other(); z.save()
    z.save()
    if isinstance(x, Row): x.save()
    x.save()
    match y:
        case Row(): y.save()
        case [Other() as o]: o.save()
    if not isinstance(x, Other): raise ValueError()
    x.save()`, []string{"f: " + load, "f: Other -> store.py#Other", "f: " + other, "f: save -> ?store.py#Row.save ?store.py#Other.save",
			"f: " + row, "f: save -> unbound", "f: " + row, "f: " + other, "f: " + other}},
		"tables of functions": {"TABLE = {'get': load}\ndef f(k):\n    TABLE.get(k)().save()", []string{"f:  -> store.py#load", "f: " + row}},
		"overloads": {`
from typing import overload
@overload
def g(x: int) -> Other: ...
def g(x) -> Row: ...
g("").save()`, []string{": g -> #g", ": " + row}},
		"globals": {"_row = None\ndef f():\n    _row.save()\ndef g():\n    global _row\n    _row = load()", []string{"f: " + row, "g: " + load}},
		"closures": {"def f(rows: list[Row]):\n    def a(): return b()\n    def b(): rows[0].save()\n    c = lambda: a()",
			[]string{"f.a: b -> #f.b", "f.b: " + row, "f: a -> #f.a"}},
		"chained assignment": {"a = b = load()\ndef f():\n    a.save(); b.save()", []string{"b: " + load, "f: " + row, "f: " + row}},
		"an override takes what its base does": {`
class A:
    def put(self, x, y: Other): ...
    def run(self): self.put(load(), None)
class B(A):
    def put(self, a, b): a.save(); b.save()`, []string{"A.run: " + load, "A.run: put -> #A.put ?#B.put", "B.put: " + row, "B.put: " + other}},
		"casts": {"import typing as t\ndef f(x):\n    t.cast('Row', x).save()\n    type(x).kind = load()", []string{"f: " + row, "f: " + load}},
	} {
		t.Run(name, func(t *testing.T) {
			ix := indextest.Build(t, map[string]string{"store.py": store, "a.py": "from store import *\n" + c.code + "\n"})
			indextest.WantCalls(t, ix, "a.py", c.want...)
		})
	}
}

func TestCallsThroughModules(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"shop/__init__.py":  "from .db import load as fetch\nfrom . import db\n",
		"shop/db.py":        store,
		"shop/db.pyi":       "def load() -> int: ...\ndef native(): ...\n",
		"lib/acme/web/x.py": "def run(): ...\n",
		"b.py":              "import acme.web.x\nfrom tkinter import *\nacme.web.x.run(); Tk()\n",
		"shop/ns/deep.py":   "def go(): ...\n",
		"a.py": `import shop.ns.deep
try:
    from shop import fetch
except ImportError:
    fetch = None
fetch(); shop.db.native(); shop.ns.deep.go()
def f():
    try:
        from shop.db import load
    except ImportError:
        return
    load()
def g():
    load()
`})
	indextest.WantCalls(t, ix, "a.py", ": fetch -> shop/db.py#load", ": native -> shop/db.pyi#native", ": go -> shop/ns/deep.py#go",
		"f: load -> shop/db.py#load", "g: load -> unbound")
	indextest.WantCalls(t, ix, "b.py", ": run -> lib/acme/web/x.py#run")
}

func TestFixtures(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"store.py":          store,
		"tests/conftest.py": "import pytest, store\n@pytest.fixture(name='row')\ndef make():\n    yield store.load()\ndef other(): return store.Other()\n",
		"tests/a/test_a.py": "def test_a(row, other):\n    row.save(); other.save()\ndef helper(row):\n    row.save()\n",
	})
	indextest.WantCalls(t, ix, "tests/a/test_a.py", "test_a: save -> store.py#Row.save", "test_a: save -> unbound", "helper: save -> unbound")
}

func TestBlocks(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"a.py": `def f(x):
    for i in a():
        if x: b()
        elif c(): d()
        else: e()
    try: g()
    except OSError: h()
    finally: j()
    asyncio.create_task(k())
`})
	indextest.WantBlocks(t, ix, "a.py", "b: loop for i in a(), if x", "c: loop for i in a(), else x", "d: loop for i in a(), else x, if c()",
		"e: loop for i in a(), else x, else c()", "h: catch OSError", "j: defer", "k: async")
}
