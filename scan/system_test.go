package scan

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"omm/check"
	"omm/internal/archmap"
	"omm/internal/pages"
)

var update = flag.Bool("update", false, "write the golden maps anew")

// scannedSystem is a repository of testdata/maps, scanned.
func scannedSystem(t *testing.T, name string) *fixture {
	f := newFixture(t, nil)
	archive, err := txtar.ParseFile(filepath.Join("testdata", "maps", name+".txtar"))
	f.must(err)
	for _, file := range archive.Files {
		f.write(file.Name, string(file.Data))
	}
	f.scan(Options{})
	return f
}

func TestGoldenMaps(t *testing.T) {
	for _, name := range []string{"services", "program", "server"} {
		f, golden := scannedSystem(t, name), filepath.Join("testdata", "maps", name+".golden")
		got := f.read(".omm/README.md")
		if *update {
			f.must(os.WriteFile(golden, []byte(got), 0o644))
		}
		if want, _ := os.ReadFile(golden); got != strings.ReplaceAll(string(want), "\r\n", "\n") {
			t.Errorf("the map differs from %s, which -update writes anew:\n%s", golden, got)
		}
		if findings := check.Run(f.view()); len(findings) > 0 {
			t.Errorf("%s: %v", name, findings)
		}
	}
}

func TestAnArrowGoesWithItsLink(t *testing.T) {
	f := scannedSystem(t, "services")
	f.has(f.field("diagram.mmd"), `stock -->|"caches"| redis`, `orders -->|"POST /reservations"| stock`)
	f.edit("compose.yaml", "      STOCK_URL: http://stock:8000\n", "")
	f.edit("orders/app.py", `requests.post(os.environ["STOCK_URL"] + "/reservations")`, "pass")
	f.has(fmt.Sprint(check.Run(f.view())), "orders -> stock", "!sequence")
	f.edit("compose.yaml", "      REDIS_URL: redis://cache:6379\n", "")
	f.edit("compose.yaml", "  cache:\n    image: redis:7\n", "")
	f.write("stock/app.py", "def reserve(): pass\n")
	f.scan(Options{})
	f.has(f.field("diagram.mmd")+f.field("sequence.mmd"), "stock[", "!| stock", "!redis", "!/reservations")
}

func TestOrdinaryEditsLeaveTheSystemsMapAlone(t *testing.T) {
	f := scannedSystem(t, "services")
	before := f.bytes()
	f.edit("orders/app.py", "    return save_order()", "    audit()\n    return save_order()\n\ndef audit():\n    save_order()\n")
	f.edit("orders/store.py", "def save_order", "def unused(): pass\n\ndef save_order")
	if f.scan(Options{}); !maps.Equal(before, f.bytes()) {
		t.Errorf("the map changed:\n%s", f.read(".omm/README.md"))
	}
	f.has(fmt.Sprint(before), "!RESERVE", "!postgresql://")
}

func TestANewServiceGetsABoxOfItsOwn(t *testing.T) {
	f := scannedSystem(t, "services")
	f.write("orders/mailer/send.py", "def send(): pass\n")
	f.edit("compose.yaml", "  db:\n", "  mailer:\n    build: ./orders/mailer\n    depends_on: [db]\n  db:\n")
	f.scan(Options{})
	f.has(f.field("diagram.mmd"), "mailer -->", "| postgresql")
}

func TestWordsOnAStoreOutliveIt(t *testing.T) {
	f := scannedSystem(t, "services")
	f.write(top+"jaeger/note.md", "Ours.\n")
	f.write("compose.yaml", strings.NewReplacer("      OTEL_EXPORTER_OTLP_ENDPOINT: http://jaeger:4317\n", "", "  jaeger:\n    image: jaegertracing/all-in-one:1\n", "").Replace(f.read("compose.yaml")))
	f.scan(Options{})
	f.has(f.field("jaeger/note.md")+f.field("diagram.mmd"), "Ours.", "!jaeger")
}

func TestALargeSystemGetsLevels(t *testing.T) {
	const count = 40
	f, compose := newFixture(t, nil), "services:\n"
	for i := range count {
		f.write(fmt.Sprintf("s%02d/app.py", i), "def run(): pass\n")
		compose += fmt.Sprintf("  s%02d:\n    build: ./s%02d\n    depends_on: [s%02d]\n", i, i, (i+1)%count)
	}
	f.write("compose.yaml", compose)
	f.scan(Options{})
	alone := map[string]bool{}
	for _, e := range f.view().Map.Subtree(archmap.Overall) {
		if len(e.Meta.Services) == 1 && !e.Meta.Undrawn {
			alone[e.Meta.Services[0]] = true
		}
	}
	if len(alone) != count {
		t.Errorf("%d of %d services have a box of their own", len(alone), count)
	}
	f.has(pages.Markdown(f.view(), ""), `s00 -->|"depends on"| s01`, `s38 -->|"depends on"| s39`)
}

func TestWhatPollsEveryServiceHasOneArrow(t *testing.T) {
	f := scannedSystem(t, "services")
	f.edit("compose.yaml", "  db:\n", "  prometheus:\n    image: prom/prometheus\n    volumes: ['./prometheus.yml:/etc/prometheus/prometheus.yml']\n  db:\n")
	f.write("prometheus.yml", "scrape_configs:\n  - job_name: all\n    static_configs:\n      - targets: ['gateway:8000', 'orders:8000', 'stock:8000']\n")
	f.scan(Options{})
	f.has(f.field("diagram.mmd"), `prometheus -->|"telemetry"| services-group`, `!prometheus -->|"telemetry"| orders`)
}

func TestAFlowFollowsARouteThatGotLonger(t *testing.T) {
	f := scannedSystem(t, "server")
	f.write("main.go", "package main\n\nfunc main() {}\n")
	f.scan(Options{Force: true})
	f.has(f.field("sequence.mmd"), "PUT /v1/prices\n")
	f.edit("api/api.go", "PUT /v1/prices", "PUT /v1/prices/all")
	f.scan(Options{})
	f.has(f.field("sequence.mmd"), "PUT /v1/prices/all\n")
}

func TestANewPartIsAnnouncedThoughALabelHasItsName(t *testing.T) {
	f := newFixture(t, shop)
	f.scan(Options{})
	f.write(".omm/overall-architecture/diagram.mmd", f.field("diagram.mmd")+"    %% billing is to come\n")
	f.write("billing/invoice.py", "def send():\n    pass\n")
	r, err := Run(t.Context(), Options{Root: f.root})
	f.must(err)
	f.has(fmt.Sprint(r.Notices), "diagram that overall-architecture/billing would be in")
}
