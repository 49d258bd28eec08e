package scan

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"omm/check"
	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/finding"
	"omm/scan/answer"
)

const top = ".omm/overall-architecture/"

// chain has the imports api -> core -> store and jobs -> core.
var chain = map[string]string{
	"api/routes.py":   "from core.orders import place\ndef route(): pass\n",
	"core/orders.py":  "from store.rows import save\ndef place():\n    notify('jobs')\n",
	"store/rows.py":   "def save(): pass\n",
	"jobs/nightly.py": "from core.orders import place\ndef nightly(): pass\n",
}

func scannedChain(t *testing.T) *fixture {
	f := newFixture(t, chain)
	f.write("api/__init__.py", "")
	f.scan(Options{})
	f.commit()
	return f
}

// drift scans twice, and gives the last notices with what `omm check` then finds.
func (f *fixture) drift() (text string) {
	for range 2 {
		r, err := Run(f.Context(), Options{Root: f.root})
		f.must(err)
		text = strings.Join(r.Notices, "\n")
	}
	for _, found := range check.Run(f.view()) {
		text += fmt.Sprintf("\n%s: %s", found.Level, found.Message)
	}
	return text
}

func TestAScanDoesNotHideAPersonsDeadArrow(t *testing.T) {
	for _, scanFirst := range []bool{false, true} {
		f := scannedChain(t)
		f.edit(top+"diagram.mmd", `"save"`, `"saves"`)
		f.write(top+"diagram.mmd", f.field("diagram.mmd")+"    api -->|over HTTP| jobs\n")
		if scanFirst {
			f.scan(Options{})
		}
		f.edit("core/orders.py", "from store.rows import save\n", "")
		f.has(f.drift(), "error: no import supports the arrow core -> store", "no longer supports: core -> store", "!api -> jobs")
		f.edit(top+"diagram.mmd", `core -->|"saves"| store`, "")
		f.has(f.drift()+f.field("meta.yaml"), "!core -> store")
	}
}

func TestDeadArrowsOfFlowsAndToNeighboursAreFoundToo(t *testing.T) {
	f := drawnShop(t)
	f.edit(".omm/request-lifecycle/diagram.mmd", "check to http", "asks")
	f.edit(top+"sales/diagram.mmd", "basket to storage", "saves")
	f.edit("shop/web/auth.py", "import httpx\n", "")
	f.edit("shop/orders/cart.py", "from shop.db import save\n", "")
	f.has(f.drift(), "warning: no import supports the arrow check -> http", "warning: no import supports the arrow basket -> storage")
}

func TestAnArrowThatRestedOnABodyStaysAWarning(t *testing.T) {
	f := newFixture(t, chain)
	f.write("core/orders.py", "def place():\n    from store.rows import save\n")
	f.scan(Options{})
	f.edit(top+"diagram.mmd", `"save"`, `"saves"`)
	f.write("core/orders.py", "def place():\n    pass\n")
	f.has(f.drift(), "warning: no import supports the arrow core -> store", "!error")
}

func TestAScanDoesNotHideADeletedFolder(t *testing.T) {
	f := scannedChain(t)
	f.write(top+"diagram.mmd", "graph LR\n  api --> core\n  jobs --> core\n  store[(Rows)]\n")
	f.must(os.RemoveAll(filepath.Join(f.root, "store")))
	f.has(f.drift(), "error: overall-architecture/store owns store/, which is gone", "remove the node")
	f.edit(top+"diagram.mmd", "store[(Rows)]", "")
	f.has(f.drift(), "!store")

	f = drawnShop(t)
	f.write(top+"diagram.mmd", "graph LR\n  front[\"Front<br/>shop/web/, cli.py\"] --> sales --> storage\n")
	f.must(os.Remove(filepath.Join(f.root, "shop/cli.py")))
	f.has(f.drift(), "warning: overall-architecture/front owns shop/cli.py")
	f.edit(top+"diagram.mmd", ", cli.py", "")
	f.has(f.drift(), "!error")
}

func annotatedChain(t *testing.T) *fixture {
	f := scannedChain(t)
	f.write(top+"store/meta.yaml", "# Frozen.\nomm_format: 1\n")
	f.editEntry("store", "  sources:", "  uses:\n    - jobs # by a trigger\n  sources:")
	f.editEntry("api", "uses:\n", "uses:\n    - store\n")
	f.write(top+"meta.yaml", f.field("meta.yaml")+"citations:\n  # Checked.\n"+
		"  - {from: store, to: api, file: store/rows.py, quote: 'def save():', by: {team: [a, 2]}}\n")
	return f
}

func TestAdditionsToMetaFollowARename(t *testing.T) {
	f := annotatedChain(t)
	f.write(top+"jobs/meta.yaml", "team: blue\n")
	f.move("store", "db")
	f.move("jobs", "cron")
	f.edit("core/orders.py", "from store", "from db")
	f.scan(Options{})
	f.has(f.meta("database"), "# Frozen.\nomm_format", "- jobs # by a trigger")
	f.has(f.meta("jobs"), "cron/", "team: blue")
	f.has(f.meta("api"), "- core\n  - database\n")
	f.has(f.field("meta.yaml"), "# Checked.", "{from: database, to: api, file: db/rows.py, name: save(), by: {team: [a, 2]}}")
	f.has(f.drift(), "!warning")
}

func TestAdditionsToMetaFollowARegroupingAndDoNotHinderIt(t *testing.T) {
	for _, opts := range []Options{{}, {Force: true}} {
		f := annotatedChain(t)
		f.reply(amendment(archmap.Overall, []answer.Node{node("front", "api/", "jobs/"), node("domain", "core/"), node("disk", "store/")}, arrow("domain", "disk")))
		f.ask(1, opts)
		f.has(f.meta("disk"), "# Frozen.", "- front", "# by a trigger")
		f.has(f.meta("front"), "- disk\n")
		f.has(f.field("meta.yaml"), "# Checked.", "{from: disk, to: front, file: store/rows.py")
		f.has(f.drift(), "!warning")
	}
}

func TestCommentsOutliveTheirCode(t *testing.T) {
	f := scannedChain(t)
	f.editEntry("jobs", "title: Jobs", "title: Jobs # Ask ops.")
	f.must(os.RemoveAll(filepath.Join(f.root, "jobs")))
	f.has(fmt.Sprint(f.scan(Options{}).Notices), "added to overall-architecture/jobs")
	f.has(f.field("meta.yaml"), "# From overall-architecture/jobs, which is no longer on the map:\n# Ask ops.\n")
}

func TestUsesOfAnOlderMapAreOmms(t *testing.T) {
	f := depot(t, "outline")
	f.has(f.meta("tracking"), "- database")
	f.write("shipping/tracking/t0.py", "def f(): pass\n")
	f.scan(Options{})
	f.has(f.meta("tracking"), "!database")
}

func TestAScanScrubsQuotesFromTheMapAndItsRuns(t *testing.T) {
	key := "ghp_" + strings.Repeat("aB3", 12)
	f := drawnShop(t)
	f.edit("shop/db.py", "x]", "'"+key+"']")
	older, _, _ := strings.Cut(f.field("meta.yaml"), "  citations by outline:\n")
	_, stamps, _ := strings.Cut(f.field("meta.yaml"), "  description by")
	f.write(top+"meta.yaml", older+"  description by"+stamps)
	f.edit(top+"meta.yaml", "name: subprocess.run()", `quote: "subprocess.run(['sqlite3', '`+key+`'])"`)
	if findings := check.Run(f.view()); slices.ContainsFunc(findings, func(x finding.Finding) bool { return x.Rule != "stale-text" }) {
		t.Errorf("the older map does not hold: %v", findings)
	}
	f.has(fmt.Sprint(f.scan(Options{}).Notices), Warning+"the map held a secret, copied from shop/db.py", "git history", "!"+key)
	f.has(f.field("meta.yaml")+f.field("diagram.mmd"), "name: subprocess.run()}", "citations by outline", `storage -.->|"runs"| sqlite`)
	f.has(f.drift(), "!secret")
	runs, err := filepath.Glob(filepath.Join(f.root, ".omm/.runs/*.zip"))
	f.must(err)
	for _, run := range runs {
		f.has(f.read(".omm/.runs/"+filepath.Base(run)), "!"+key)
	}
	_, _, err = store.Restore(f.root, "")
	f.must(err)
	f.has(fmt.Sprint(f.bytes()), "to: sqlite, file: shop/db.py, name: subprocess.run()", "!"+key)
}

func TestAnEditedReadmeKeepsUpOrTheScanSaysSo(t *testing.T) {
	f := scannedChain(t)
	f.write(".omm/README.md", f.read(".omm/README.md")+"See our wiki.\n")
	f.write("mail/send.py", "import store.rows\n")
	f.has(fmt.Sprint(f.scan(Options{}).Notices), "!README")
	f.has(f.read(".omm/README.md"), "mail/", "See our wiki.")
	f.write(".omm/README.md", "# Ours\n")
	f.has(f.drift()+f.read(".omm/README.md"), "README.md is a person's own page", "# Ours", "!mail")
}

func TestFileNamesStayTextInPages(t *testing.T) {
	f := newFixture(t, map[string]string{"a/__init__.py": `"""Has only an __init__.py in it."""`, "__main__.py": "import a\n"})
	f.scan(Options{})
	f.has(f.read(".omm/README.md"), `\_\_init\_\_.py`, "! __init__")
}
