// Package python reads Python.
//
// src layouts, workspaces, namespace packages, relative imports and imports in functions resolve. from pkg import module gives one import
// for each module. Django's include("app.urls") and ForeignKey("app.Model"), and a literal import_module, are implicit imports. A module
// named in any other dotted string counts as loaded.
//
// Calls bind through imports, re-exports and star imports. They follow annotations (also in strings), type variables, fields set on self,
// properties, super(), with, loops, isinstance, match and pytest's fixtures. A parameter with no type holds what the product's own calls
// pass it, or what it holds in the method that it overrides. A .pyi adds only the names that its .py lacks. A decorated function is taken
// for itself.
package python

import (
	"omm/internal/lang"
	"omm/internal/lang/comment"
	"omm/internal/link"
)

// Languages lists those that the package reads.
var Languages = []*lang.Language{{
	Name:           "python",
	Extensions:     []string{".py", ".pyi", ".pyw"},
	NamesArguments: true,
	TypesAreHints:  true,
	Hides:          inPrivateModule,
	Interpreters:   []string{"python", "pypy", "uv"},
	Syntax:         comment.Hash,
	Parse:          parse,
	Tests:          []string{"test_*", "*_test.py", "*_tests.py", "tests.py", "conftest.py"},
	Generated:      []string{"*_pb2.py", "*_pb2.pyi", "*_pb2_grpc.py"},
	Ecosystem: &lang.Ecosystem{
		Link: linkProjects,
		Traits: link.Traits{
			FileScope: true, Untyped: true, CallMethod: "__call__", IndexMethod: "__getitem__", LoopMethods: []string{"__iter__", "__aiter__"},
			LoopsOverKeys: true, RecordsAreMaps: true,
			Shapes: map[string]link.Shape{
				"list": link.List, "List": link.List, "set": link.List, "Set": link.List, "frozenset": link.List, "FrozenSet": link.List,
				"Sequence": link.List, "MutableSequence": link.List, "Collection": link.List, "AbstractSet": link.List, "MutableSet": link.List,
				"Iterable": link.List, "Iterator": link.List, "Generator": link.List, "AsyncIterable": link.List, "AsyncIterator": link.List,
				"AsyncGenerator": link.List, "deque": link.List, "Deque": link.List, "Queue": link.List, "ContextVar": link.List, "QuerySet": link.List,
				"dict": link.Map, "Dict": link.Map, "Mapping": link.Map, "MutableMapping": link.Map, "defaultdict": link.Map, "DefaultDict": link.Map,
				"OrderedDict": link.Map, "ChainMap": link.Map, "WeakValueDictionary": link.Map, "WeakKeyDictionary": link.Map,
				"Awaitable": link.Future, "Future": link.Future, "Task": link.Future, contextManager: link.Future, "AsyncContextManager": link.Future,
				"AbstractContextManager": link.Future, "AbstractAsyncContextManager": link.Future,
				"Annotated": link.Wrapper, "Mapped": link.Wrapper, "type": link.Class, "Type": link.Class,
			},
			Methods: map[string]link.Rule{"popleft": link.Item, "get_nowait": link.Item, "result": link.Item, "all": link.Subject},
			Functions: map[string]link.Rule{
				"builtins.list": link.Looped, "builtins.set": link.Looped, "builtins.frozenset": link.Looped, "builtins.tuple": link.Looped,
				"builtins.sorted": link.Looped, "builtins.reversed": link.Looped, "builtins.iter": link.Looped, "collections.deque": link.Looped,
				"itertools.chain": link.Looped, "itertools.islice": link.Looped,
				"builtins.next": link.Item, "builtins.anext": link.Item, "random.choice": link.Item,
				"builtins.enumerate": link.Entries, "builtins.zip": link.Zipped,
				"copy.copy": link.Subject, "copy.deepcopy": link.Subject, "dataclasses.replace": link.Subject, "functools.partial": link.Subject,
				"builtins.staticmethod": link.Subject, "builtins.classmethod": link.Subject, "weakref.proxy": link.Subject, "contextlib.closing": link.Subject,
				"asyncio.run": link.Subject, "asyncio.wait_for": link.Subject, "asyncio.create_task": link.Subject,
				"builtins.property": link.Returned, "asyncio.to_thread": link.Returned, "object.__new__": link.Instance,
			},
		},
		Reflection: []string{"builtins.getattr", "builtins.eval", "builtins.exec", "builtins.globals", "__import__", "import_module", "import_string",
			"spec_from_file_location", "entry_points", "iter_modules", "walk_packages", "getmembers", "__subclasses__", "autodiscover_tasks"},
		Implicit: []string{"__*"},
	},
}}
