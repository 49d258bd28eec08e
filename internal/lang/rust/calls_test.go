package rust_test

import (
	"strings"
	"testing"

	"omm/internal/facts"
	"omm/internal/index/indextest"
)

const library = `
pub struct Db;
impl Db { pub fn open() -> Result<Self, Error> { todo!() } pub fn save(&self) {} pub async fn load(&self) -> Option<Db> { None } }
pub struct Other;
impl Other { pub fn save(&self) {} }
#[derive(Clone, Default)]
pub struct App { pub db: Arc<Db>, pub all: Mutex<Vec<Db>>, pub named: HashMap<String, Db> }
pub struct Wrap(pub Db);
pub enum Event { One(u8, Db), Two { db: Db } }
pub trait Sink { fn put(&self); }
impl Sink for Db { fn put(&self) {} }
impl<S: Sink> Sink for &S { fn put(&self) {} }
impl From<Db> for String { fn from(_: Db) -> String { todo!() } }
impl<F: Fn()> Hook for F { fn call(&self) {} }
pub trait ReadExt {} pub trait Hook {}
impl<T: Read> ReadExt for T { fn read_tag(&self) {} }
pub fn with<F>(f: F) where F: Fn(&Db) {}
mod run { pub fn run() {} }
pub use run::run;
#[macro_export] macro_rules! shout { () => {} }`

func TestCalls(t *testing.T) {
	for code, want := range map[string]string{
		"fn f() { Db::open()?.save() }":                                                "Db.open Db.save",
		"async fn f(d: &Db) { if let Some(x) = d.load().await { x.save() } }":          "Db.load Db.save",
		"fn f(a: App) { a.clone().db.save(); App::default().db.save() }":               "Db.save Db.save",
		"fn f(a: App) { a.all.lock().unwrap().iter().for_each(|d| d.save()) }":         "Db.save",
		"fn f(a: App) { for (_, d) in &a.named { d.save() } a.named.get(k)?.save() }":  "Db.save Db.save",
		"fn f(State(a): State<App>) { a.db.save() }":                                   "Db.save",
		"fn f(w: Wrap) { w.0.save(); let Wrap(d) = w; d.save() }":                      "Db.save Db.save",
		"fn f(e: Event) { match e { Event::One(_, d) => d.save(), _ => {} } }":         "Db.save",
		"fn f(e: Event) { let Event::Two { db } = e else { return }; db.save() }":      "Db.save",
		"fn f<S>(s: S, b: Box<dyn Sink>) where S: Send + Sink { s.put(); b.put() }":    "Sink.put ?Db.put Sink.put ?Db.put",
		"fn f(s: Socket) { s.call(); s.read_tag() }":                                   "T.read_tag",
		"fn f() { with(|d| d.save()) }":                                                "Db.save with",
		"fn f(d: Db, o: Other) { println!(\"{}\", d.save()); vec![o][0].save() }":      "Db.save Other.save",
		"fn f(d: Db) { tokio::select! { x = d.load() => { store::run() } } }":          "Db.load run",
		"fn f() { store::shout!(); String::from(\"\"); socket().put() }":               "shout",
		"fn f() { use store::Other as Db; Db::save(x); let run = 1; store::run() }":    "Other.save run",
		"fn f() { Db::open().map_err(|e| e.save()); }":                                 "Db.open",
		"fn f() {} #[cfg(all(unix, test))] mod t { fn g() { run() } }":                 "",
		"fn f() {} #[tokio::test] async fn g() { run() }":                              "",
		"struct W(Db); impl Deref for W { type Target = Db; } fn f(w: W) { w.save() }": "Db.save",
	} {
		ix := indextest.Build(t, map[string]string{
			"Cargo.toml": "[package]\nname = 'store'", "src/lib.rs": library, "src/main.rs": "use store::*;\n" + code,
		})
		var got []string
		for _, line := range indextest.Calls(ix, "src/main.rs") {
			_, targets, _ := strings.Cut(line, " -> ")
			got = append(got, strings.ReplaceAll(targets, "src/lib.rs#", ""))
		}
		if got := strings.Join(got, " "); got != want {
			t.Errorf("%s\ncalls %q, want %q", code, got, want)
		}
	}
}

func TestBlocks(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"lib.rs": `fn f() {
	if ready { a() } else { b() }
	for x in all { match x { 1 if ok => c(), _ => {} } }
	tokio::spawn(async move { d().await });
}`})
	indextest.WantBlocks(t, ix, "lib.rs", "a: if ready", "b: else ready", "c: loop x in all, case 1 if ok", "d: async")
}

func TestWhatFrameworksNeedSurvives(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"main.rs": `use actix_web::get;
use axum::Router;
#[get("/a\x2f\u{62}", name = "b")]
fn f(host: &str) { Router::new().route(format!("{host}/x/{}", 1)); }`})
	f := ix.File("main.rs")
	var got []string
	for call := range f.Calls() {
		text := ix.Linker(f).Origin(call.X())
		for _, arg := range call.Args() {
			text += " " + arg.Name()
			if arg.Op() == facts.Concat {
				text += arg.Arg(0).Name() + "+" + arg.Arg(1).Name()
			}
		}
		got = append(got, text)
	}
	indextest.WantLines(t, "calls", got, "actix_web.get /a/b name", "axum.Router.new", "format! {host}/x/{} 1", "axum.Router.new().route host+/x/")
}

func TestAnyPartOfAFileIsRead(t *testing.T) {
	text := library + "\nfn f() { m!(|(a, b)| a.b::<T>(), #x, let y = $z; 'a) }"
	for i := 0; i < len(text); i += 7 {
		ix := indextest.Build(t, map[string]string{"a.rs": text[:i], "b.rs": text[i:], "c.rs": text[:i] + text[min(i+3, len(text)):]})
		for _, skip := range ix.Skipped {
			if !strings.HasPrefix(skip.Reason, "syntax error") {
				t.Fatalf("cut at %d: %v", i, skip)
			}
		}
	}
}
