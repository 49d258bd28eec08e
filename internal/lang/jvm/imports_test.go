package jvm_test

import (
	"strings"
	"testing"

	"omm/internal/index/indextest"
)

func pom(artifact string, dependencies ...string) string {
	text := `<?xml version="1.0" encoding="ISO-8859-1"?><project><groupId>shop</groupId><artifactId>` + artifact + "</artifactId><dependencies>"
	for _, d := range dependencies {
		group, name, _ := strings.Cut(d, ":")
		text += "<dependency><groupId>" + group + "</groupId><artifactId>" + name + "</artifactId></dependency>"
	}
	return text + "</dependencies></project>"
}

func TestJavaImports(t *testing.T) {
	const web, core = "web/src/main/java/shop/web/", "core/src/main/java/shop/core/"
	ix := indextest.Build(t, map[string]string{
		"web/pom.xml":  pom("web", "shop:core", "com.google.guava:guava", "org.acme.boot:starter-web", "org.acme.boot:starter-mail"),
		"core/pom.xml": pom("core"),
		"old/pom.xml":  pom("old"),
		web + "Cart.java": `package shop.web;
import java.util.List;
import shop.core.Order.Line;
import static shop.core.Prices.total;
import shop.core.model.*;
import shop.core.Gone;
import com.google.common.base.Strings;
import org.acme.web.Route;
import org.acme.other.Thing;
// import shop.core.Secret;
class Cart extends Page {
    enum State { Hidden, Open }
    List<Item> items;
    String text = "import shop.core.Secret; Hidden", block = """
        new Hidden() \""" }
        """;
    char brace = '{';
    void pay() { new Coupon(shop.core.Secret.KEY, Fixture.ONE, order.Hidden); }
}`,
		web + "Page.java":                         "package shop.web; class Page {}",
		web + "Hidden.java":                       "package shop.web; class Hidden {}",
		web + "List.java":                         "package shop.web; class List {}",
		"web/src/test/java/shop/web/Fixture.java": "package shop.web; class Fixture { Cart cart; }",
		core + "Order.java":                       "package shop.core; public class Order { public static class Line {} }",
		core + "Prices.java":                      "package shop.core; public class Prices {}",
		core + "Secret.java":                      "package shop.core; public class Secret {}",
		core + "model/Item.java":                  "package shop.core.model; public record Item(int n) {}",
		core + "model/Coupons.java":               "package shop.core.model; class Coupon {}",
		core + "model/Unused.java":                "package shop.core.model; class Unused {}",
		core + "test/SelfTest.java":               "package shop.core.test; class SelfTest { public static void main(String[] a) {} }",
		"old/src/main/java/shop/core/Order.java":  "package shop.core; public class Order {}",
		"shop/core/Gone.py":                       "",
	})
	indextest.WantImports(t, ix, web+"Cart.java",
		"java.util.List -> external",
		"shop.core.Order.Line -> "+core+"Order.java",
		"shop.core.Prices.total -> "+core+"Prices.java",
		"shop.core.model.* -> "+core+"model/Item.java",
		"shop.core.model.* -> "+core+"model/Coupons.java",
		"shop.core.Gone -> unresolved",
		"com.google.common.base.Strings -> external com.google.guava:guava",
		"org.acme.web.Route -> external org.acme.boot:starter-web",
		"org.acme.other.Thing -> external org.acme.boot",
		"Page -> "+web+"Page.java (implicit)",
		"Secret -> "+core+"Secret.java (implicit)")
	indextest.WantImports(t, ix, "web/src/test/java/shop/web/Fixture.java", "Cart -> "+web+"Cart.java (implicit)")
	if imports := ix.File(web + "Cart.java").Imports; imports[3].InBody || !imports[4].InBody || imports[4].Names[0] != "Coupon" {
		t.Errorf("only the coupon rests on a body: %+v", imports[3:5])
	}
	indextest.WantRoles(t, ix, core+"test/SelfTest.java source entry", "web/src/test/java/shop/web/Fixture.java test")
	indextest.WantModules(t, ix, "core core [] []", "old old [] []", "web web [com.google.guava:guava core org.acme.boot:starter-mail org.acme.boot:starter-web] []")
}

func TestJavaSymbols(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"Cart.java": `package shop;
/** Holds an {@link Order}. More. */
@Entity(name = "cart")
public class Cart<T> implements Iterable<T> {
    private String password = "hunter2";
    /** Adds one. */
    @Override public void add(@Valid T item,
        int n) throws Full { class Local {} }
    private void hidden() {}
    interface Listener { void changed(); }
}`})
	indextest.WantSymbols(t, ix, "Cart.java",
		"4 class Cart | public class Cart<T> implements Iterable<T> | Holds an Order.",
		"7 method Cart.add | public void add(T item, int n) throws Full | Adds one.",
		"10 interface Cart.Listener | interface Listener",
		"10 method Cart.Listener.changed | void changed()")
	if f := ix.File("Cart.java"); f.Package != "shop" || f.Doc != "Holds an Order. More." {
		t.Errorf("package %q, doc %q", f.Package, f.Doc)
	}
}

func TestKotlin(t *testing.T) {
	const app = "app/src/main/kotlin/"
	ix := indextest.Build(t, map[string]string{
		"settings.gradle.kts":       `rootProject.name = "shop"`,
		"gradle/libs.versions.toml": "[libraries]\nktor-server = { module = 'io.ktor:ktor-server-core', version = '3' }\n",
		"app/build.gradle.kts":      "import x.Y\ndependencies {\n implementation(projects.dataStore)\n implementation(libs.ktor.server)\n // api(\"a:b:1\")\n}",
		"data-store/build.gradle":   "dependencies { api 'org.jooq:jooq:3' }",
		app + "Main.kt": `@file:JvmName("App")
package app
import data.Store as Db
import data.load
import io.ktor.server.Engine
/* /* nested */ import data.Gone */
/** Starts. */
fun main(args: Array<String>) {
    val local = { 1 }
    println("${greet("}")} Hidden ${'$'}" + args.map { it }.toSlug() + local())
}
fun interface Handler { fun handle() }
data class Page(val n: Int = 1) : Base() {
    companion object { fun first() = Page() }
    private fun hidden() {}
}
internal fun <T> List<T>.second(): T = this[1]
private const val KEY = "x"`,
		app + "Greet.kt":                           "package app\nfun greet(s: String) = s",
		app + "Slug.kt":                            "package app\nfun List<String>.toSlug() = 1",
		app + "Others.kt":                          "package app\nclass Hidden\nfun local() {}\nfun <T> Tree<T>.map() {}\nfun String(n: Int) = n\nprivate class Base",
		"app/src/main/java/app/Base.java":          "package app; class Base {}",
		"data-store/src/commonMain/kotlin/All.kt":  "package data\nobject Store\nsuspend fun load() {}",
		"data-store/src/commonTest/kotlin/Fake.kt": "package data\nobject Store",
	})
	indextest.WantImports(t, ix, app+"Main.kt",
		"data.Store -> data-store/src/commonMain/kotlin/All.kt",
		"data.load -> data-store/src/commonMain/kotlin/All.kt",
		"io.ktor.server.Engine -> external io.ktor:ktor-server-core",
		"greet -> "+app+"Greet.kt (implicit)",
		"toSlug -> "+app+"Slug.kt (implicit)",
		"Base -> app/src/main/java/app/Base.java (implicit)")
	indextest.WantSymbols(t, ix, app+"Main.kt",
		"8 function main | fun main(args: Array<String>) | Starts.",
		"12 interface Handler | interface Handler",
		"12 method Handler.handle | fun handle()",
		"13 class Page | data class Page(val n: Int = 1) : Base()",
		"14 method Page.first | fun first()",
		"17 function second | internal fun <T> List<T>.second(): T",
		"18 const -KEY | private const val KEY")
	indextest.WantRoles(t, ix, app+"Main.kt source entry", "app/build.gradle.kts other", "data-store/src/commonTest/kotlin/Fake.kt test")
	indextest.WantModules(t, ix, "app app [data-store io.ktor:ktor-server-core] []", "data-store data-store [org.jooq:jooq] []")
}

func TestJavaFindsKotlinsTopLevelFunctions(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"text.kt": "package p\nfun shout() {}",
		"Only.kt": "package p\nclass Only",
		"A.java":  "package q;\nimport static p.TextKt.shout;\nimport p.OnlyKt;\nclass A {}",
	})
	indextest.WantImports(t, ix, "A.java", "p.TextKt.shout -> text.kt", "p.OnlyKt -> unresolved")
}

func TestScala(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"build.sbt": `name := "shop"` + "\n" + `libraryDependencies += "org.typelevel" %% "cats-effect" % "3"`,
		"Main.scala": `package shop
package web
import shop.db.{Store, Row => R, Unused => _}
import util._, cats.effect.IO
import shop.db
/** Serves. */
object Main extends App {
  import profile.api._
  def run(n: Int): Unit = { println(s"${Text.pad("}")} Unused"); db.Pool.open(Money(1), 'x') }
}`,
		"New.scala":   "package shop\ntrait Shape:\n  def area: Double\n  def twice =\n    val local = 2\n    area * local\nenum Color:\n  case Red\n@main def go() = ()\n",
		"Db.scala":    "package shop.db\nclass Store\ncase class Row(id: Int)",
		"Pool.scala":  "package shop.db\nobject Pool",
		"Other.scala": "package shop.db\nclass Unused",
		"Text.scala":  "package shop.util\nprivate[shop] object Text",
		"Money.scala": "package object shop { type Money = Int }",
	})
	indextest.WantImports(t, ix, "Main.scala",
		"shop.db.Store -> Db.scala", "shop.db.Row -> Db.scala", "cats.effect.IO -> external org.typelevel:cats-effect", "util._ -> Text.scala", "shop.db -> ",
		"profile.api._ -> external", "Pool -> Pool.scala (implicit)", "Money -> Money.scala (implicit)")
	indextest.WantSymbols(t, ix, "Main.scala", "7 class Main | object Main extends App | Serves.", "9 method Main.run | def run(n: Int): Unit")
	indextest.WantSymbols(t, ix, "New.scala", "2 interface Shape | trait Shape", "3 method Shape.area | def area: Double", "4 method Shape.twice | def twice",
		"7 type Color | enum Color", "9 function go | def go()")
	indextest.WantRoles(t, ix, "Main.scala source entry", "New.scala source entry")
}
