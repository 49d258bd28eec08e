package swift_test

import (
	"strings"
	"testing"

	"omm/internal/facts"
	"omm/internal/index/indextest"
)

const library = `
extension App.Inner { func deep() {} }
final class Db: Sink { func save() -> Int { 1 }; func put() {}; func load() async throws -> Db? { nil }; static let shared = Db() }
struct Other { func save() {} }
struct App { var db: Db?; var all: [Db]; var named: [String: Db]; var main: Db { Db.shared }; static func make() -> App { App() } }
extension App { struct Inner {} }
enum Event { case one(Int, db: Db), two }
protocol Sink { func put() }
func find(id: Int) -> Db { Db() }
func find(name: String) -> Other { Other() }
func with(retries: Int = 1, _ body: (Db) -> Void) {}
`

func TestCalls(t *testing.T) {
	for code, want := range map[string]string{
		"func f(a: App) { a.db?.save(); a.main.save(); Db.shared.save() }":                      "Db.save Db.save Db.save",
		"func f(_ d: Db) async { guard let x = try? await d.load() else { return }; x.save() }": "Db.load Db.save",
		"func f(with d: Db?) { if let d { d.save() } }":                                         "Db.save",
		"func f(x: Any) { if let o = x as? Other { o.save() } }":                                "Other.save",
		"func f(a: App) { a.all.forEach { $0.save() }; a.all.first?.save() }":                   "Db.save Db.save",
		"func f(a: App) { for (_, d) in a.named { d.save() }; a.named[k]?.save() }":             "Db.save Db.save",
		"func f() { find(id: x).save(); find(name: x).save() }":                                 "find Db.save find Other.save",
		"func f() { with { d in d.save() } }":                                                   "Db.save with",
		"func g(_ h: @escaping @Sendable (Db) -> Void) {}\nfunc f() { g { $0.save() } }":        "Db.save #g",
		"var a: App { .make() }": "App.make",
		"func g(a: App, e: Event) {}\nfunc f() { g(a: .make(), e: .one(1, db: d)); h(.make()) }":      "App.make Event.one #g unbound",
		"extension URL { func add(page: Int) {} }\nfunc f(u: URL) { u.add(page: 1); u.add(path: p) }": "#URL.add",
		"func f(e: Event) { switch e { case let .one(_, db: d): d.save(); default: break } }":         "Db.save",
		"func f(e: Event) { if case .one(_, let d) = e { d.save() } }":                                "Db.save",
		"func f<S>(s: S) where S: Sink { s.put() }":                                                   "Sink.put ?Db.put",
		"func f(d: Db) { let n = 1 + d.save(); print(\"\\(d.save())\") }":                             "Db.save Db.save",
		"func f() { let a: App = .make(); App.Inner.init().deep() }":                                  "App.make App.Inner App.Inner.deep",
		"extension App { func f() { main.save() } }":                                                  "Db.save",
		"struct V { @Environment(Db.self) var db; func f() { db.save() } }":                           "Db.save",
		"#if os(iOS)\nfunc f(d: Db) {\n#else\nfunc f(d: Other) {\n#endif\n#expect(d.save()) }":        "Db.save",
	} {
		ix := indextest.Build(t, map[string]string{"Library.swift": library, "Use.swift": code})
		var got []string
		for _, line := range indextest.Calls(ix, "Use.swift") {
			_, targets, _ := strings.Cut(line, " -> ")
			got = append(got, strings.ReplaceAll(targets, "Library.swift#", ""))
		}
		if got := strings.Join(got, " "); got != want || len(ix.Skipped) > 0 {
			t.Errorf("%s\ncalls %q, want %q; skipped %v", code, got, want, ix.Skipped)
		}
	}
}

func TestBlocks(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"A.swift": `func f() {
	if ready, let x = y { a() } else { b() }
	for x in all { switch x { case 1: c()
	default: break } }
	defer { d() }
	do { try e() } catch { g() }
	guard ok else { return h() }
}`})
	indextest.WantBlocks(t, ix, "A.swift", "a: if ready, let x = y", "b: else ready, let x = y", "c: loop x in all, case 1", "d: defer", "g: catch", "h: else ok")
}

func TestATaskRunsApart(t *testing.T) {
	f := indextest.Build(t, map[string]string{"A.swift": "func f() { Task { a() } }"}).File("A.swift")
	for e := range f.All() {
		if e.Symbol() != nil && len(e.Blocks()) == 1 && f.Blocks[e.Blocks()[0]].Kind == facts.Async {
			return
		}
	}
	t.Error("the closure is in no async block")
}

func TestAnyPartOfAFileIsRead(t *testing.T) {
	text := library + "#if A\n@B(c: 1) func f() throws(E) { if case .a(let b) = c { d { $0 + \"\\(e)\\n\" + #\"x\"# } } }\n#endif"
	for i := 0; i < len(text); i += 5 {
		ix := indextest.Build(t, map[string]string{"A.swift": text[:i], "B.swift": text[i:], "C.swift": text[:i] + text[min(i+3, len(text)):]})
		for _, skip := range ix.Skipped {
			if !strings.HasPrefix(skip.Reason, "syntax error") {
				t.Fatalf("cut at %d: %v", i, skip)
			}
		}
	}
}
