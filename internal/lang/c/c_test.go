package c_test

import (
	"fmt"
	"testing"

	"omm/internal/facts"
	"omm/internal/index/indextest"
)

func TestCIncludes(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"CMakeLists.txt": "project(shop C)\nfind_package(OpenSSL)\nadd_executable(shopd app/main.c)\n# include_directories(b)\n" +
			"target_include_directories(shopd PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/a compat)",
		"tool/Makefile": "CFLAGS += -I../b",
		"tool/tool.c":   "#include <util.h>",
		"app/main.c": `#include "near.h"
#  include <util.h>
#include <shop/api.h>
#include "twice.h"
#include "config.h"
#include <string.h>
#include <openssl/ssl.h>
#include <zlib.h>
#include "table.def"
/*
#include "off.h" */
#if 0
#include "off.h"
it's no code {
#else
#include "../far/far.h"
#endif
char *s = "#include \"off.h\"";`,
		"app/near.h": "", "a/near.h": "", "a/util.h": "", "b/util.h": "", "lib/include/shop/api.h": "", "x/twice.h": "", "y/twice.h": "",
		"third_party/z/config.h": "", "compat/string.h": "", "far/zlib.h": "", "app/table.def": "", "app/off.h": "", "far/far.h": "",
	})
	indextest.WantImports(t, ix, "app/main.c",
		"near.h -> app/near.h", "util.h -> a/util.h", "shop/api.h -> lib/include/shop/api.h", "twice.h -> unresolved", "config.h -> unresolved",
		"string.h -> external", "openssl/ssl.h -> external OpenSSL", "zlib.h -> external zlib", "table.def -> app/table.def", "../far/far.h -> far/far.h")
	indextest.WantImports(t, ix, "tool/tool.c", "util.h -> b/util.h")
	m := ix.Modules[0]
	indextest.WantLines(t, "module", []string{fmt.Sprint(m.Dir, " ", m.Name, " ", m.Requires, " ", m.Executables)}, ". shop [OpenSSL] [shopd]")
}

func TestCSymbolsAndCalls(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"db.h": `#ifndef DB_H
#define DB_H
#define MAX(a, b) \
    ((a) > (b) ? (a) : (b))
#ifdef __cplusplus
extern "C" {
#endif
/* One row. */
typedef struct row { int id; } row_t;
struct table { row_t *rows; };
typedef void (*visitor)(row_t *);
/* Opens it. */
DB_API struct table *db_open(const char *name) __attribute__((nonnull));
#ifdef __cplusplus
}
#endif
#endif`,
		"db.c": `#include "db.h"
static int helper(void);
#ifdef WIDE
struct table *db_open(const wchar_t *name) {
#else
struct table *db_open(const char *name) {
#endif
    return 0;
}
static int helper(void) { return '}'; }
#ifdef SELF_TEST
int main(void) {}
#endif`,
		"all.h":  `#include "db.h"`,
		"shim.c": "void *malloc(int n) { return 0; }",
		"main.c": "#include \"all.h\"\n#include \"db.h\"\nint main(void) {\n row_t r; db_open(malloc(MAX(1, 2))); helper(); }",
	})
	indextest.WantSymbols(t, ix, "db.h",
		"3 function MAX | #define MAX(a, b)", "9 type row_t | typedef struct row { } row_t | One row.", "10 class table | struct table",
		"11 type visitor | typedef void (*visitor)(row_t *)", "13 function db_open | struct table *db_open(const char *name) | Opens it.")
	indextest.WantSymbols(t, ix, "db.c", "4 function db_open | struct table *db_open(const wchar_t *name)", "10 function -helper | static int helper(void)", "12 function main | int main(void)")
	indextest.WantDeps(t, ix, "main.c", "all.h:1", "~db.c:4 db_open", "db.h:2 MAX,db_open,row_t")
	if !ix.File("main.c").Entry || ix.File("db.c").Entry {
		t.Error("main.c alone is an entry")
	}
	if len(ix.Skipped) > 0 {
		t.Errorf("skipped: %v", ix.Skipped)
	}
}

func TestCPlusPlus(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"cache.h": `#pragma once
#include <vector>
namespace shop {
class Other;
// Keeps things.
template <class T>
class SHOP_EXPORT Cache : public Base<T> {
  Q_OBJECT
 public:
  virtual ~Cache();
  // Finds one.
  std::vector<T> Find(int key = 1'000) const LOCKS_EXCLUDED(mu_);
  int size() { return n_; }
 private:
  int n_;
};
using Key = int;
}`,
		"cache.cc":      "#include \"cache.h\"\nconst char* const text = R\"x(\n#include \"gone.h\" )\" {\n)x\";\nvoid shop::Cache::Clear() { Key k; }",
		"cache_test.cc": "",
	})
	indextest.WantSymbols(t, ix, "cache.h",
		"7 class Cache | template <class T> class Cache : public Base<T> | Keeps things.",
		"12 method Cache.Find | std::vector<T> Find(int key = 1'000) const | Finds one.",
		"13 method Cache.size | int size()", "17 type Key | using Key")
	indextest.WantSymbols(t, ix, "cache.cc", "2 var text | const char* const text", "5 method Cache.Clear | void shop::Cache::Clear()")
	indextest.WantImports(t, ix, "cache.cc", "cache.h -> cache.h")
	indextest.WantDeps(t, ix, "cache.cc", "cache.h:1 Cache,Key")
	if got := ix.File("cache_test.cc").Role; got != facts.Test {
		t.Errorf("the test is %s", got)
	}
	if got := ix.File("cache.h").Language; got != "cpp" {
		t.Errorf("the header is %s", got)
	}
}
