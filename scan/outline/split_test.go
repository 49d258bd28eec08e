package outline

import (
	"slices"
	"strings"
	"testing"
)

func TestLevel(t *testing.T) {
	tests := []struct {
		name string
		code fixture
		want string
	}{
		{"passes through source roots and the package's own folder", files(`
			src/shop/web/a.py 9
			src/shop/billing/a.py 9
			src/shop/db/a.py 9
			setup.py`), "Billing | Database | Tooling | Web"},
		{"passes through a Java package's domain", files(`
			src/main/java/com/acme/ui/A.java
			src/main/java/com/acme/logic/A.java
			src/client/java/com/acme/client/A.java
			src/web/app.ts 3`), "Client | Logic | UI | Web"},
		{"opens a folder of modules but no module", files(`
			apps/site/src/a.ts 9
			apps/admin/src/a.ts 9
			packages/editor/src/parse/a.ts 90
			packages/editor/src/draw/a.ts 90
			packages/editor/src/save/a.ts 90
			packages/math/src/a.ts 9`).module("apps/site", "site", "").module("apps/admin", "admin", "").
			module("packages/editor", "editor", "").module("packages/math", "math", ""), "Admin | Editor | Math | Site"},
		{"opens the one giant folder", files(`
			engine/parse/a.py 50
			engine/plan/a.py 50
			engine/run/a.py 50
			shell/a.py 10`), "Parse | Plan | Run | Shell"},
		{"keeps a collection closed", files(`
			src/components/button/a.ts 50
			src/components/menu/a.ts 50
			src/components/table/a.ts 50
			src/hooks/a.ts 10
			src/api/a.ts 10`), "API | Components | Hooks"},
		{"keeps a front end closed among the parts of its back end", files(`
			web/shop/a.ts 50
			web/admin/a.ts 50
			web/theme/a.ts 50
			logic/a.py 20
			storage/a.py 20
			mail/a.py 20`), "Logic | Mail | Storage | Web"},
		{"gives the program's start a box", files(`
			main.py main 1
			consts.py 1
			limits.py 1
			version.py 1
			web/a.py 50
			mail/a.py 50
			jobs/a.py 50`), "Core | Jobs | Mail | Main | Web"},
		{"drops the prefix that siblings share", files(`
			acme.shop.web/a.py 9
			acme.shop.auth/a.py 9
			acme.shop.image/a.py 9`), "Auth | Image | Web"},
		{"tells namesakes apart by their folders", files(`
			lib/api/a.py 20
			pkg/api/a.py 20`), "API (lib) | API (pkg)"},
		{"spells a title as the code does", files(`
			cart.py 3`).with("iostreams.py", "class IOStreams: pass\n"), "Cart | IOStreams"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) { wantTitles(t, test.code.top(t), test.want) })
	}
}

func TestALongListOfPeersStaysOneBox(t *testing.T) {
	x := files("api/a.py 20\ngit/a.py 20\nconfig/a.py 20")
	for _, name := range names[:20] {
		x.add("commands/%s/a.py 10", name)
	}
	o, all := x.outliner(t)
	top := o.Split(all, true)
	wantTitles(t, top, "API | Commands | Config | Git")
	inner := titlesOf(o.Split(holder(t, top, "commands/apple/a.py").Files, false))
	if !strings.Contains(inner, "Other commands") {
		t.Errorf("the leftovers have no name: %s", inner)
	}
}

func TestAuxiliaryCode(t *testing.T) {
	x := files(`
		app/run.py 9 >tools/search.py
		app/mocks/server.py 3 >app/run.py
		tools/search.py 9
		examples/hello.py 30 >app/run.py
		docs/conf.py
		scripts/release.py 3
		.github/triage.py 3
		vite.config.ts`)
	top := x.top(t)
	for file, want := range map[string]string{
		"tools/search.py": "Tools", "examples/hello.py": "Examples", "docs/conf.py": "Documentation",
		"scripts/release.py": "Tooling", ".github/triage.py": "Tooling", "vite.config.ts": "Tooling",
	} {
		if got := holder(t, top, file).Title; got != want {
			t.Errorf("%s is in %s, want %s", file, got, want)
		}
	}
	for _, name := range names[:11] {
		x.add("%s/a.py 9", name)
	}
	if got := holder(t, x.top(t), "docs/conf.py"); got.Title != "Examples and tooling" || !slices.Contains(got.Files, "examples/hello.py") {
		t.Errorf("a full picture gives its auxiliaries more than one box: %+v", got)
	}
	wantTitles(t, files("scripts/backup.py 3\nscripts/deploy.py 3").top(t), "Backup | Deploy")
}

// crowd adds more folders than a picture holds, each heavier than a crumb.
func crowd(x fixture, imports string) fixture {
	for _, name := range names[:10] {
		x.add("%s/a.py 60 %s", name, imports)
	}
	return x
}

func TestCrumbs(t *testing.T) {
	t.Run("a helper joins its only user", func(t *testing.T) {
		top := crowd(files("linker/a.py 80 >renamer/a.py\nrenamer/a.py 5\nprinter/a.py 80"), "").top(t)
		if got := holder(t, top, "renamer/a.py").Title; got != "Linker" {
			t.Errorf("the helper is in %s", got)
		}
	})
	t.Run("what many use is shared code", func(t *testing.T) {
		top := crowd(files("text/a.py 2\nset/a.py 2\nclock/a.py 2"), ">text/a.py >set/a.py >clock/a.py").top(t)
		if got := holder(t, top, "set/a.py"); got.Title != "Shared code" || len(got.Files) != 3 {
			t.Errorf("got %+v", got)
		}
	})
	t.Run("folders of one name join", func(t *testing.T) {
		top := crowd(files("css_lexer/a.py 50\ncss_parser/a.py 50 >css_lexer/a.py\ncss_printer/a.py 50"), "").top(t)
		if got := holder(t, top, "css_lexer/a.py"); got.Title != "CSS" || len(got.Files) != 3 {
			t.Errorf("got %+v", got)
		}
	})
}

func TestFlatFolder(t *testing.T) {
	x := files(`
		src/cluster.py 40
		src/cluster_slots.py 9
		src/cluster_vote.py 9
		src/network.py 60 >src/tls.py >src/wire.py
		src/tls.py 5 >src/wire.py
		src/wire.py 5`)
	for _, name := range names[:10] {
		x.add("src/%s.py 50", name)
	}
	top := x.top(t)
	for file, want := range map[string]string{"src/cluster_vote.py": "Cluster", "src/tls.py": "Network", "src/wire.py": "Network"} {
		if got := holder(t, top, file).Title; got != want {
			t.Errorf("%s is in %s, want %s", file, got, want)
		}
	}
}

func TestAFileHeadsTheFolderOfItsName(t *testing.T) {
	top := files("parser.ts 9\nparser/expr.ts 9\nlexer/a.ts 20").top(t)
	if got := holder(t, top, "parser.ts").Files; !slices.Equal(got, []string{"parser.ts", "parser/expr.ts"}) {
		t.Errorf("got %v", got)
	}
}

func TestLeaves(t *testing.T) {
	o, all := files("a.py 3 >b.py\nb.py 3 >c.py\nc.py 3 >d.py\nd.py 3").outliner(t)
	if groups := o.Split(all, false); groups != nil {
		t.Errorf("four slight files are split into %s", titlesOf(groups))
	}
	if len(o.Split(all, true)) != 4 || o.Split(all[:1], true) != nil || o.Split([]string{"gone.py", "a.py"}, true) != nil {
		t.Error("the top is a picture from two mapped files on")
	}
	o, all = files("a.py 50 >b.py\nb.py 50 >c.py\nc.py 50 >d.py\nd.py 50").outliner(t)
	wantTitles(t, o.Split(all, false), "A | B | C | D")
}

func TestPlace(t *testing.T) {
	old := `
		src/web/routes.py 30
		src/web/forms.py 30
		src/mail/send.py 30
		src/mail/queue.py 30
		src/cart.py 30
		src/price.py 30
		scripts/release.py 1`
	for line, want := range map[string]string{
		"src/web/admin.py":           "Web",
		"src/mail/templates/bill.py": "Mail",
		"src/cart_items.py":          "Cart",
		"scripts/lint.py":            "Tooling",
		".github/triage.py":          "Tooling",
		"src/search/index.py":        "",
		"worker/main.py":             "",
	} {
		groups := files(old).top(t)
		o, _ := files(old + "\n" + line).outliner(t)
		got := ""
		if at := o.Place(line, groups); at >= 0 {
			got = groups[at].Title
		}
		if got != want {
			t.Errorf("%s joins %q, want %q", line, got, want)
		}
	}
}

func TestANewFileMovesNoOther(t *testing.T) {
	x := crowd(files("text/a.py 2\nset/a.py 2\nclock/a.py 2"), ">text/a.py >set/a.py >clock/a.py")
	before := titlesOf(x.top(t))
	x.add("apple/b.py 7 >bridge/a.py")
	wantTitles(t, x.top(t), before)
}

func TestAHeaderStaysWithItsSource(t *testing.T) {
	top := files(`
		include/list.h 3
		include/net.h 3
		src/data/list.c 9 >include/list.h
		src/io/net.c 9 >include/net.h >include/list.h`).top(t)
	wantTitles(t, top, "Data | IO")
	if got := holder(t, top, "include/list.h").Files; !slices.Equal(got, []string{"include/list.h", "src/data/list.c"}) {
		t.Errorf("got %v", got)
	}
}

func TestAnEmptyIndexFileGetsNoBox(t *testing.T) {
	wantTitles(t, files("shop/__init__.py\nshop/cart.py 9\nshop/price.py 5").top(t), "Cart | Price")
}

func TestANewFolderInAFullPictureJoinsAGatheredBox(t *testing.T) {
	x := crowd(files("text/a.py 2\nset/a.py 2\nclock/a.py 2\ncss_lexer/a.py 60\ncss_parser/a.py 9 >css_lexer/a.py"), ">text/a.py >set/a.py >clock/a.py")
	groups := x.top(t)
	x.add("retry/a.py 1")
	x.add("css_printer/a.py 1")
	x.add("apple/a.py 60 >retry/a.py")
	o, _ := x.outliner(t)
	for file, want := range map[string]string{"retry/a.py": "Shared code", "css_printer/a.py": "CSS"} {
		if got := groups[o.Place(file, groups)].Title; got != want {
			t.Errorf("%s joins %s, want %s", file, got, want)
		}
	}
}

func TestAProgramAloneInItsFolderIsOneBox(t *testing.T) {
	wantTitles(t, files("worker/main.py main 1\nweb/a.py 90\nmail/a.py 90\npkg/run.py main").top(t), "Mail | Packages | Web | Worker")
	wantTitles(t, files("lib/main.py main 1\nweb/a.py 9\nmail/a.py 9").top(t), "Library | Mail | Web")
}

func TestFoldersOfOneKindOfModuleStayClosed(t *testing.T) {
	x := fixture{}.module("engine", "engine", "")
	x.add("engine/index.ts 90")
	for i, name := range names[:16] {
		dir := []string{"adapters/", "converters/"}[i%2] + name
		x.module(dir, name, "").add("%s/index.ts 8 >engine/index.ts", dir)
	}
	wantTitles(t, x.top(t), "Adapters | Converters | Engine")
}

func TestAStoreJoinsAStoreBeforeItsUser(t *testing.T) {
	x := files("cli/a.py 40 >database/a.py >storage/a.py\ndatabase/a.py 1\nstorage/a.py 40")
	for _, name := range names[:10] {
		x.add("%s/a.py 30 >storage/a.py", name)
	}
	if got := holder(t, x.top(t), "database/a.py").Title; got != "Storage" {
		t.Errorf("the database is in %s", got)
	}
}

func TestAFileIsNoKinOfAnotherModule(t *testing.T) {
	x := files("report.ts 30 >apple.ts\nreport-bot/index.ts 1").module("report-bot", "bot", "")
	for _, name := range names[:11] {
		x.add("%s.ts 8", name)
	}
	if got := holder(t, x.top(t), "report.ts").Files; len(got) != 1 {
		t.Errorf("got %q", got)
	}
}

func TestNumberedFilesAreOneLeaf(t *testing.T) {
	x := files("shop/views.py 4\nshop/history/helpers.py 2")
	for i, name := range names[:20] {
		x.add("shop/history/%04d_%s.py 9", i, name)
	}
	o, all := x.outliner(t)
	if got := o.Split(below(all, "shop/history"), false); got != nil {
		t.Errorf("split into %d groups", len(got))
	}
	if got := o.Split(all, false); len(got) != 2 {
		t.Errorf("the code beside them gave %d groups", len(got))
	}
}

func TestMigrationsAndViewsMakeNoStore(t *testing.T) {
	x := files("shop/views.py 4 @sqlalchemy\nblog/views.py 9")
	for _, name := range names[:12] {
		x.add("shop/migrations/%s.py 2 @sqlalchemy", name)
	}
	o, all := x.outliner(t)
	if got := o.Describe(below(all, "shop")).Class; got != "" {
		t.Errorf("the application is a %s", got)
	}
	if got := o.Describe(below(all, "shop/migrations")).Class; got != "store" {
		t.Errorf("the migrations are %q", got)
	}
}

func TestAReadmeAboutItselfDescribesNothing(t *testing.T) {
	o, all := files("feeds/a.py 1\nweb/a.py 1").with("feeds/README.md", "# Feeds\n\nThis document describes the feeds of this repository.\n").outliner(t)
	if got := o.Describe(below(all, "feeds")).Description; got != "" {
		t.Errorf("got %q", got)
	}
}
