package rust_test

import (
	"testing"

	"omm/internal/index/indextest"
)

func TestRustWorkspace(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"Cargo.toml":     "[workspace]\n[workspace.dependencies]\nshop-core = { path = 'core' }\n",
		"app/Cargo.toml": "[package]\nname = 'shop-app'\n[dependencies]\nshop-core.workspace = true\nserde-json = '1'\nlog = '1'\nold = { package = 'legacy', path = '../legacy' }\n",
		"app/src/main.rs": `#[macro_use]
mod macros;
mod web;
#[path = "sys/unix.rs"]
mod platform;
mod gone;
#[cfg(test)]
mod checks;
pub use web::routes::Router;
fn main() {}`,
		"app/src/macros.rs":   "macro_rules! shout { () => {} }",
		"app/src/checks.rs":   "use super::*;",
		"app/src/sys/unix.rs": "use crate::Router;\npub fn pid() {}",
		"app/src/web.rs":      "pub mod routes;\npub struct State;\nmod inner { pub mod deep; }",
		"app/src/web/routes.rs": `use super::{State, inner::{self, deep::Thing as T}};
use shop_core::{Order, store::Store};
use old::Relic;
use std::fmt;
use log::info;
use crate::gone::Lost;
// use crate::checks;
pub struct Router<'a>(&'a str);
fn go() {
    let _ = (r#"use crate::checks; " {"#, '"', crate::platform::pid(), serde_json::json!({}));
    shout!();
}
#[cfg(test)]
mod tests { use crate::checks::*; fn helper() {} }`,
		"app/src/web/inner/deep.rs": "pub struct Thing;",
		"core/Cargo.toml":           "[package]\nname = 'shop-core'\n",
		"core/src/lib.rs":           "mod order;\npub mod store;\npub use order::*;",
		"core/src/order.rs":         "pub struct Order;",
		"core/src/store/mod.rs":     "use crate::Order;\npub struct Store;",
		"core/tests/all.rs":         "use shop_core::store;",
		"legacy/Cargo.toml":         "[package]\nname = 'legacy'\n[lib]\npath = 'root.rs'\n",
		"legacy/root.rs":            "pub struct Relic;",
		"log/Cargo.toml":            "[package]\nname = 'log'\n",
		"log/src/lib.rs":            "",
	})
	indextest.WantImports(t, ix, "app/src/main.rs", "macros -> app/src/macros.rs", "web -> app/src/web.rs", "platform -> app/src/sys/unix.rs",
		"gone -> unresolved", "checks -> app/src/checks.rs", "web::routes::Router -> app/src/web/routes.rs")
	indextest.WantImports(t, ix, "app/src/web/routes.rs",
		"super::State -> app/src/web.rs", "super::inner -> app/src/web.rs", "super::inner::deep::Thing -> app/src/web/inner/deep.rs",
		"shop_core::Order -> core/src/lib.rs", "shop_core::store::Store -> core/src/store/mod.rs", "old::Relic -> legacy/root.rs",
		"std::fmt -> external", "log::info -> external log", "crate::gone::Lost -> unresolved",
		"crate::platform::pid -> app/src/sys/unix.rs (implicit)", "serde_json::json -> external serde-json (implicit)", "shout! -> app/src/macros.rs (implicit)")
	indextest.WantDeps(t, ix, "app/src/sys/unix.rs", "app/src/web/routes.rs:1 Router")
	indextest.WantDeps(t, ix, "core/src/store/mod.rs", "core/src/order.rs:1 Order")
	indextest.WantImports(t, ix, "core/tests/all.rs", "shop_core::store -> core/src/store/mod.rs")
	indextest.WantRoles(t, ix, "app/src/main.rs source entry", "app/src/checks.rs test", "core/tests/all.rs test")
	indextest.WantModules(t, ix, "app shop-app [legacy log serde-json shop-core] [shop-app]", "core shop-core [] []", "legacy legacy [] []", "log log [] []")
}

func TestRustWithoutAManifest(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"src/lib.rs": "//! The shop and its parts.\nmod a;\ncfg_if! { if #[cfg(unix)] { mod b; } }",
		"src/a.rs":   "pub use crate::b::*;\nuse crate::b::Round;\nuse rand::Rng;",
		"src/b.rs": `pub use crate::a::*;
/// A cart.
#[derive(Debug)]
pub struct Cart<T = u8> { items: Vec<T> }
impl<T> Cart<T> where T: Copy {
    /// Adds.
    pub fn r#add(&mut self, item: T) -> impl Sized { fn local() {} }
    fn hidden() {}
}
impl Drop for Cart { fn drop(&mut self) {} }
pub trait Priced { fn price(&self) -> u32; }
const LIMIT: u8 = 1;
cfg_net! { pub fn dial() { fn local() {} } }`,
	})
	indextest.WantImports(t, ix, "src/lib.rs", "a -> src/a.rs", "b -> src/b.rs")
	indextest.WantImports(t, ix, "src/a.rs", "crate::b::* -> src/b.rs", "crate::b::Round -> src/b.rs", "rand::Rng -> external rand")
	indextest.WantSymbols(t, ix, "src/b.rs",
		"4 class Cart | pub struct Cart<T = u8> | A cart.", "7 method Cart.add | pub fn add(&mut self, item: T) -> impl Sized | Adds.",
		"11 interface Priced | pub trait Priced", "11 method Priced.price | fn price(&self) -> u32", "12 const -LIMIT | const LIMIT: u8",
		"13 function dial | pub fn dial()")
	if doc := ix.File("src/lib.rs").Doc; doc != "The shop and its parts." {
		t.Errorf("doc %q", doc)
	}
}

func TestRustModuleWithAPathForEachPlatform(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"lib.rs": `
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), allow(unused), path = "other.rs")]
mod os;
#[cfg_attr(test, path = "fake.rs")]
mod clock;
#[cfg_attr(unix, path = "gone.rs")]
mod lost;`, "unix.rs": "", "other.rs": "", "clock.rs": "", "fake.rs": ""})
	indextest.WantImports(t, ix, "lib.rs", "os -> unix.rs", "os -> other.rs", "clock -> clock.rs", "clock -> fake.rs", "lost -> unresolved")
}

func TestANameWithADeclarationForEachPlatform(t *testing.T) {
	for _, lib := range []string{
		"cfg_if::cfg_if! { if #[cfg(unix)] { mod unix; pub use unix::*; } else { mod win; pub use win::*; } }",
		"mod unix; mod win; #[cfg(unix)] pub use unix::pid; #[cfg(windows)] pub use win::pid;",
		"on_unix! { mod unix; inner! { pub use self::unix::{pid}; } }\non_windows! { mod win; pub use self::win::pid; }",
	} {
		ix := indextest.Build(t, map[string]string{
			"src/lib.rs": lib + "\nmod user;", "src/unix.rs": "pub fn pid() {}", "src/win.rs": "pub fn pid() {}", "src/user.rs": "use crate::pid;",
		})
		indextest.WantImports(t, ix, "src/user.rs", "crate::pid -> src/unix.rs src/win.rs")
	}
}

func TestNewSyntaxIsNoError(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"lib.rs": `unsafe extern "C" { pub safe fn outer(); }
bitflags! { pub struct Mode: u8 { const READ = 1; } }
#[unsafe(no_mangle)]
pub fn run<'a>() -> impl Sized + use<'a> where { let p = &raw const X; let f = async |x| outer(); }`})
	if len(ix.Skipped) > 0 {
		t.Errorf("skipped %v", ix.Skipped)
	}
	indextest.WantCalls(t, ix, "lib.rs", "run: outer -> #outer")
}

func TestAMacroAroundItemsIsUsed(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"lib.rs": "#[macro_use] mod macros; mod a;", "macros.rs": "macro_rules! wrap { () => {} }", "a.rs": "wrap! { pub struct A; }",
	})
	indextest.WantImports(t, ix, "a.rs", "wrap! -> macros.rs (implicit)")
}

func TestOnlyAUseInAFunctionIsInItsBody(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"lib.rs": "use std::{fmt};\nfn f() { use std::io; }\nmod all;", "all.rs": "#![cfg(test)]"})
	if imports := ix.File("lib.rs").Imports; imports[0].InBody || !imports[1].InBody {
		t.Errorf("imports %+v", imports)
	}
	indextest.WantRoles(t, ix, "all.rs test")
}
