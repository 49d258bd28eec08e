package c_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"omm/internal/facts"
	"omm/internal/index/indextest"
)

func TestCallsLeadToDefinitions(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"Makefile": "SERVER_OBJ = server.o \\\n store.o\nTOOL_OBJ = tool.o fake.o\n",
		"api.h": `void save(int);
API void (poll_events) (void);
void missing(void);
struct stat { int size; };
#define TWICE(x) do { save(x); save_##x(); puts(#x); } while (0)
#define keep save`,
		"store.c":      "#include \"api.h\"\nvoid save(int n) {}\nstatic void hidden(void) {}\nvoid undeclared(void) {}\nvoid own(void) {}",
		"fake.c":       "#include \"api.h\"\nvoid save(int n) {}",
		"unix/poll.c":  "#include \"../api.h\"\nvoid poll_events(void) {}",
		"unix/loop.c":  "#include \"../api.h\"\nvoid loop(void) { poll_events(); }",
		"win/poll.c":   "#include \"../api.h\"\nvoid poll_events(void) {}",
		"tool.c":       "#include \"api.h\"\nint main() { save(1); }",
		"tests/mock.c": "#include \"../api.h\"\nvoid missing(void) {}",
		"server.c": `#include "api.h"
void own(void);
static void later(void);
int main() { save(1); TWICE(1); keep(2); poll_events(); missing(); hidden(); undeclared(); own(); later(); stat("x"); }
static void later(void) {}`,
	})
	indextest.WantCalls(t, ix, "server.c", "main: save -> store.c#save", "main: TWICE -> api.h#TWICE", "main: keep -> api.h#keep ?fake.c#save ?store.c#save",
		"main: poll_events -> ?unix/poll.c#poll_events ?win/poll.c#poll_events", "main: missing -> unbound",
		"main: own -> store.c#own", "main: later -> #later")
	indextest.WantCalls(t, ix, "tool.c", "main: save -> fake.c#save")
	indextest.WantCalls(t, ix, "unix/loop.c", "loop: poll_events -> unix/poll.c#poll_events")
	indextest.WantCalls(t, ix, "api.h", "TWICE: save -> ?fake.c#save ?store.c#save", "TWICE:  -> unbound")
}

func TestMacrosDoNotDerail(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"a.c": `static void f(int n) {}
UNUSED(static int wrapped(int n)) { f(1); }
static int __init WINAPI start(void) {
#ifdef A
	if (a &&
#else
	if (b &&
#endif
	    c) f(2);
	for_each(item, list) { f(container_of(p, struct item, link)); }
	BEGIN_THREADS
	f(va_arg(ap, char *));
#if X
	f(3);
#else
	while (more) f((size_type)(4));
#endif
	switch (n) { case 1: f(5); }
	pthread_create(&t, 0, start, 0);
}
HANDLER(login) { f(6); }`})
	indextest.WantCalls(t, ix, "a.c", "wrapped: f -> #f", "start: f -> #f", "start: f -> #f", "start: f -> #f", "start: f -> #f", "start: f -> #f",
		"start: f -> #f", "HANDLER_login: f -> #f")
	indextest.WantBlocks(t, ix, "a.c", "f: if a &&\n#else\n\tif (b &&\n#endif\n\t    c", "container_of: loop", "f: loop", "f: loop more", "f: case 1", "pthread_create: async")
	if len(ix.Skipped) > 0 {
		t.Errorf("skipped: %v", ix.Skipped)
	}
}

const pointers = `typedef struct conn conn;
typedef void handler(conn *);
struct ops { const char *name; int (*read)(conn *); int (*write)(conn *); };
#define BASE_FIELDS handler *on_close; int fd;
struct conn {
	BASE_FIELDS
	struct ops *ops;
};
static int r1(conn *c) {} static int w1(conn *c) {} static int r2(conn *c) {} static int w2(conn *c) {}
static void closed(conn *c) {} static void unused(conn *c) {} static void first(conn *c) {}
static struct ops all[] = {{"a", r1, &w1}, [4] = {.write = w2}};
static handler *table[] = {first, closed};
static void watch(conn *c, handler *h) { c->on_close = h; h(c); }
void run(conn *c) {
	all[0].read = r2;
	watch(c, closed);
	c->ops->read(c);
	(*c[1].ops->write)(c);
	c->on_close(c);
	table[c->fd](c);
	handler *local = first;
	if (c->fd) local = closed;
	local(c);
}`

func TestFunctionPointers(t *testing.T) {
	indextest.WantCalls(t, indextest.Build(t, map[string]string{"a.c": pointers}), "a.c",
		"watch: h -> ?#closed", "run: watch -> #watch", "run: read -> #ops.read ?#r1 ?#r2", "run: write -> #ops.write ?#w1 ?#w2",
		"run: on_close -> #BASE_FIELDS.on_close ?#closed", "run:  -> ?#closed ?#first", "run: local -> ?#closed ?#first")
}

func TestTablesInIncludedFiles(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"server.h": `struct command { char *name; void (*proc)(struct client *); int (*keys)(char **); };
struct option { void (*parse)(char *); };
void get(struct client *); void set(struct client *); int find_keys(char **); void verbose(char *);`,
		"impl.c":       "#include \"server.h\"\nvoid get(struct client *c) {} void set(struct client *c) {} int find_keys(char **v) {} void verbose(char *s) {}",
		"table.c":      "#include \"server.h\"\n#define ROW command\n#include \"commands.def\"\nstruct option options[] = {\n#include \"options.tbl\"\n};",
		"commands.def": "struct ROW table[] = {{MAKE(\"get\", 1, get, find_keys)}, MAKE_ROW(\"set\", set)};",
		"options.tbl":  "OPTION(\"v\", verbose)\nOPTION(\"g\", get)\n",
		"unused.def":   "EXPORTS get",
		"main.c":       "#include \"server.h\"\nvoid call(struct command *cmd, struct option *o) { cmd->proc(0); cmd->keys(0); o->parse(0); }",
	})
	indextest.WantCalls(t, ix, "main.c", "call: proc -> server.h#command.proc ?impl.c#get ?impl.c#set",
		"call: keys -> server.h#command.keys ?impl.c#find_keys", "call: parse -> server.h#option.parse ?impl.c#verbose")
	if f := ix.File("unused.def"); f != nil && f.Language != "" {
		t.Errorf("a file that nothing includes is read as %s", f.Language)
	}
}

const store = `#include <memory>
namespace shop {
class Item { public: void Sell(); void reset(); };
class Store {
 public:
  static Store* Open(int size = 1);
  virtual void Put(const Item& item) = 0;
  void Log(int n);
  void Log(const char* text, int n);
 protected:
  struct Impl;
  Impl* const impl_ GUARDED_BY(mu_);
};
template <class T> class Box { public: T* operator->(); T& Get() { return item_; } T item_; };
namespace util { int Hash(int n); }
}`

const storeSource = `#include "store.h"
namespace shop {
struct Store::Impl { void Flush() {} };
void Item::Sell() {}
Store* Store::Open(int size) { return nullptr; }
void Store::Log(int n) { impl_->Flush(); }
void Store::Log(const char* text, int n) { Log(n); }
int util::Hash(int n) { return n; }
class Disk : public Store {
  void Put(const Item& item) override { Log("put", util::Hash(1)); }
};
}`

func TestCPlusPlusCalls(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"store.h": store, "store.cc": storeSource,
		"main.cc": `#include "store.h"
using namespace shop;
namespace u = shop::util;
int main() {
  auto* store = Store::Open();
  Item item;
  store->Put(item);
  std::unique_ptr<Item> owned = std::make_unique<Item>();
  owned->Sell();
  owned.reset();
  std::map<int, std::vector<Item*>> shelves;
  for (auto& [key, items] : shelves) items[0]->Sell();
  shelves.find(1)->second.front()->Sell();
  for (std::vector<Item*>::const_iterator i = all.begin();;) (*i)->Sell();
  Box<Item> box(item);
  box->Sell();
  box.Get().Sell();
  auto sell = [&](Item& i) { static_cast<Item*>(p)->Sell(); };
  sell(item);
  u::Hash(1);
}`,
	})
	indextest.WantCalls(t, ix, "store.cc", "Store.Log: Flush -> #Store.Impl.Flush", "Store.Log: Log -> #Store.Log", "Disk.Put: Hash -> #util.Hash", "Disk.Put: Log -> #Store.Log")
	sell := "main: Sell -> store.cc#Item.Sell"
	indextest.WantCalls(t, ix, "main.cc", "main: Open -> store.cc#Store.Open", "main: Item -> store.h#Item", "main: Put -> store.h#Store.Put ?store.cc#Disk.Put",
		"main: Item -> store.h#Item", sell, sell, sell, sell, "main: Box -> store.h#Box", sell, "main: Get -> store.h#Box.Get", sell, sell, "main: sell -> #main", "main: Hash -> store.cc#util.Hash")
	var lines []string
	for call := range ix.File("store.cc").Calls() {
		if call.CalledName() == "Log" {
			lines = append(lines, fmt.Sprint(call.Target().Line))
		}
	}
	indextest.WantLines(t, "the overloads of Log", lines, "6", "7")
}

func TestCallbacksInCPlusPlus(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"a.cc": `struct App { int Build(); int Clean(); };
int App::Build() {} int App::Clean() {}
typedef int (App::*Action)();
struct Tool { const char* name; Action action; };
static const Tool tools[] = {{"build", &App::Build}, {"clean", &App::Clean}};
struct Timer { virtual void After(std::function<void(App&)> done) = 0; };
struct Clock : Timer { void After(std::function<void(App&)> done) override { done(app); } };
void run(App* app, Timer& timer) {
  (app->*tools[0].action)();
  timer.After([](auto& app) { app.Clean(); });
}`})
	indextest.WantCalls(t, ix, "a.cc", "Clock.After: done -> ?#run", "run: action -> #Tool.action ?#App.Build ?#App.Clean",
		"run: Clean -> #App.Clean", "run: After -> #Timer.After ?#Clock.After")
}

func TestAnErrorCostsOneDefinition(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"a.cc": `namespace n VISIBLE(default) {
void f() {}
struct Odd { odd_macro(public:, <) Odd(int a) : x(a) { @ } };
struct Color { CONSTEXPR Color(int hex) : r(hex) { f(); } };
template <class T, ENABLE_IF(is<T>::value)> CONSTEXPR auto g(T t) -> T {
  f(); }
}
int main() { n::f(); }`})
	var got []string
	for call := range ix.File("a.cc").Calls() {
		if call.Target() != nil && call.CalledName() == "f" {
			got = append(got, fmt.Sprint(call.Line(), " ", call.In().FullName))
		}
	}
	indextest.WantLines(t, "callers of f", got, "4 Color.Color", "6 g", "8 main")
}

func TestLinkedLibrariesOfferTheirHeaders(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"wire/CMakeLists.txt": "add_library(wire w.c)\nadd_library(my::wire ALIAS wire)\ntarget_include_directories(wire PRIVATE amalgam PUBLIC api)",
		"net/CMakeLists.txt":  "add_library(net n.c)\ntarget_link_libraries(net PUBLIC my::wire)",
		"app/CMakeLists.txt":  "add_executable(app main.c)\ntarget_link_libraries(app PRIVATE net)",
		"wire/api/wire.h":     "", "wire/amalgam/wire.h": "", "app/main.c": `#include "wire.h"`,
	})
	indextest.WantImports(t, ix, "app/main.c", "wire.h -> wire/api/wire.h")
}

func TestPublicFiles(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"include/store.h": store, "src/store.cc": storeSource, "src/inner.h": "void f();", "src/inner.cc": "void f() {}", "tool/main.cc": "int main() {}",
	})
	var public []string
	for _, f := range ix.Files {
		if f.Public {
			public = append(public, f.Path)
		}
	}
	indextest.WantLines(t, "public files", public, "include/store.h", "src/store.cc")
}

func TestDamagedFiles(t *testing.T) {
	random, files := rand.New(rand.NewPCG(1, 2)), map[string]string{
		"angles.cc": "int x = " + strings.Repeat("a<", 5000), "cycle.cc": "struct A : B {}; struct B : A {}; void f(A a) { a.g(); }",
		"cycle.c": "#define a b\n#define b a\ntypedef struct a t; void f(t *x) { a(x->y); }",
	}
	for i := range 300 {
		text := []string{pointers, store, storeSource}[i%3]
		from := random.IntN(len(text))
		files[fmt.Sprint(i, []string{".c", ".cc"}[i%2])] = text[:from] + text[min(len(text), from+random.IntN(80)):][:random.IntN(2)*max(0, len(text)-from-80)]
	}
	ix := indextest.Build(t, files)
	for _, skip := range ix.Skipped {
		if strings.Contains(skip.Reason, "could not be parsed") {
			t.Errorf("%s:\n%s", skip.Reason, files[skip.Path])
		}
	}
	for _, f := range ix.Files {
		if f.Role == facts.Source {
			indextest.Calls(ix, f.Path)
		}
	}
}
