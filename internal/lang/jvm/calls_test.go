package jvm_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"omm/internal/facts"
	"omm/internal/index"
	"omm/internal/index/indextest"
	"omm/internal/set"
)

var javaSources = map[string]string{
	"Model.java": `package p;
import lombok.*;
class Base<T> { T item() { return null; } void save() {} }
@Data @Builder class Order extends Base<Line> { private Line first; int size; static Order of(int n) { return null; } static Line of(Line l) { return l; } }
record Line(Price price) {}
class Price { int cents() { return 0; } String getName() { return ""; } }
enum State { OPEN; void next() {} }
interface Orders extends org.springframework.data.jpa.repository.JpaRepository<Order, Long> {}
interface Visitor { void visit(Price p); }`,
	"Use.java": `package p;
import static p.Order.of;
import java.util.*;
class Use {
  Orders orders;
  void inherited(Order o) { o.item().price().cents(); }
  void lombok() { Order.builder().size(1).build().getFirst().price(); }
  void data() { orders.findById(1L).orElseThrow().save(); }
  void overloads(Line l) { of(1).save(); of(l).price(); }
  void streams(List<Line> all, Map<String, Price> m) { all.stream().map(Line::price).forEach(x -> x.cents()); for (var e : m.entrySet()) e.getValue().cents(); }
  void enums(Object o) { for (var s : State.values()) s.next(); if (o instanceof Price p) p.cents(); }
  void closures() { Visitor v = x -> x.cents(); v.visit(null); new Base<Price>() { void save() { item().cents(); } }; }
  void namesakes(Price p) { Price.class.getName(); p.toString(); }
  void blocks(boolean b) { try { while (b) if (!b) data(); else lombok(); } catch (Error e) { new Thread(() -> data()); } finally { data(); } }
}`,
}

func TestJavaCalls(t *testing.T) {
	ix := indextest.Build(t, javaSources)
	indextest.WantLines(t, "calls", callsOf(ix, "Use.java"),
		"inherited: Base.item Line.price Price.cents",
		"lombok: Order Order.size Order Order.first Line.price",
		"data: Base.save",
		"overloads: Order.of Base.save Order.of Line.price",
		"streams: Price.cents Price.cents",
		"enums: State State.next Price.cents",
		"closures: Price.cents Visitor.visit Base",
		"save: Base.item Price.cents",
		"blocks: Use.data Use.lombok Use.data Use.data")
	indextest.WantBlocks(t, indextest.Build(t, map[string]string{"A.java": `class A { void f() {
  try { while (b) if (c) x(); else y(); } catch (Error e) { new Thread(z); } finally { for (T t : ts) switch (t) { case 1 -> w(); } } } }`}), "A.java",
		"x: loop b, if c", "y: loop b, else c", "Thread: catch Error, async", "w: defer, loop t : ts, case case 1")
}

var kotlinSources = map[string]string{
	"Bean.java": `package p; public class Bean { private Part part; public Part getPart() { return part; } void use(Part p) { p.getNext().go(); Part.Companion.make(); PartKt.top(); } }`,
	"Part.kt": `package p
@Retention(RUNTIME)
@Target(CLASS)
annotation class Marked
data class Part(val next: Part?) {
  fun go() {}
  companion object { fun make() = Part(null); fun String.toPart() = make() }
}
object Registry { val all = mutableListOf<Part>() }
class Page { fun title() {} }
fun page(size: Int = 1, fill: Page.() -> Unit) {}
fun top() {}
fun Part.show() = Page()
fun Page.show() = Part(null)`,
	"Other.kt": "package q\nfun p.Part.hidden() {}",
	"Use.kt": `package p
import p.Part.Companion.make
import p.Part.Companion.toPart
class Use
  @Inject
  constructor(private val part: Part, bean: Bean) {
  init { bean.part.go() }
  private val late by lazy { Part.make() }
  private fun Page.own() {}
  fun scopes() { part.next?.let { it.go() }; Page().apply { title() }.own(); with(late) { go() } }
  fun extensions() { part.show().show().go(); part.hidden() }
  fun companions(s: String) { make().go(); s.toPart().go() }
  fun lambdas() { page { title() }; Registry.all.filter { true }.forEach { it.copy().go() } }
  fun narrowing(x: Any) { when (x) { is Page -> x.title() }; if (x !is Part) return; val (next) = x; next?.go() }
}`,
}

func TestKotlinCalls(t *testing.T) {
	ix := indextest.Build(t, kotlinSources)
	indextest.WantLines(t, "calls", callsOf(ix, "Use.kt"),
		"Use: Part.go",
		"late: Part.make",
		"scopes: Part.go Page Page.title Use.own Part.go",
		"extensions: show show Part.go unbound",
		"companions: Part.make Part.go Part.toPart Part.go",
		"lambdas: Page.title page Part Part.go",
		"narrowing: Page.title Part.go")
	indextest.WantLines(t, "calls", callsOf(ix, "Bean.java"), "use: Part.next Part.go Part.make top")
	f := ix.File("Part.kt")
	if marked := f.Symbols[0]; marked.Name != "Marked" || len(f.Items(marked.Annotations)) != 2 {
		t.Errorf("the annotated class is %+v", marked)
	}
}

var scalaSources = map[string]string{
	"Model.scala": `package p
trait Store { def load(id: Int)(implicit s: String): Option[Row]; def first: Row }
case class Row(cell: Cell)
object Row { def empty() = Row(new Cell) }
class Cell { def show(): Unit = (); def merge(other: Cell) = this }
object Cells { def apply(n: Int): Cell = new Cell }
trait Helpers { def help() = () }
object Util extends Helpers`,
	"Use.scala": `package p
import Util._
class Use @Inject() (rows: Seq[Row]) { self: Store =>
  def traits() = { load(1).map(_.cell.show()); first.cell.show(); help() }
  def objects() = { Row.empty().copy().cell.show(); Cells(1) merge Cells(2) }
  def patterns() = { rows.foreach { case Row(c) => c.show() }; for (r <- rows) r.cell.show() }
}`,
}

func TestScalaCalls(t *testing.T) {
	indextest.WantLines(t, "calls", callsOf(indextest.Build(t, scalaSources), "Use.scala"),
		"traits: Store.load Cell.show Cell.show Helpers.help",
		"objects: Row.empty Row Cell.show Cells Cells Cell.merge",
		"patterns: Cell.show Cell.show")
}

// callsOf lists the targets of the calls in each function of a file, without the outside ones.
func callsOf(ix *index.Index, path string) (lines []string) {
	last := ""
	for call := range ix.File(path).Calls() {
		if call.IsOutside() {
			continue
		}
		if from := call.In().Named().Name; from != last {
			lines, last = append(lines, from+":"), from
		}
		target := "unbound"
		if s := call.Target(); s != nil {
			target = s.FullName
		}
		lines[len(lines)-1] += " " + target
	}
	return lines
}

func TestANameBindsOnlyWithinTheModulesThatTheBuildSees(t *testing.T) {
	const use = "package app; import api.Command; class Use {}"
	ix := indextest.Build(t, map[string]string{
		"settings.gradle":        "include 'orders', 'spec'",
		"build.gradle":           "",
		"spec/command.json":      "{}",
		"accounts/build.gradle":  "",
		"accounts/Command.java":  "package api; public class Command {}",
		"orders/build.gradle":    `dependencies { generated project(":spec") }`,
		"orders/Use.java":        use,
		"direct/build.gradle":    `dependencies { api project(":accounts") }`,
		"indirect/build.gradle":  `dependencies { api project(":direct") }`,
		"indirect/Use.java":      use,
		"computed/build.gradle":  `dependencies { api project(":$name") }`,
		"computed/Use.java":      use,
		"published/build.gradle": `dependencies { api "com.shop:shop-accounts:1" }`,
		"published/Use.java":     use,
	})
	indextest.WantImports(t, ix, "orders/Use.java", "api.Command -> unresolved")
	for _, dir := range []string{"indirect", "computed", "published"} {
		indextest.WantImports(t, ix, dir+"/Use.java", "api.Command -> accounts/Command.java")
	}
}

func TestDamagedFilesAreRead(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		files := map[string]string{}
		for _, sources := range []map[string]string{javaSources, kotlinSources, scalaSources} {
			for _, path := range set.Keys(sources) {
				text := sources[path]
				from := random.IntN(len(text))
				files[path] = text[:from] + text[min(len(text), from+random.IntN(30)):]
			}
		}
		for _, skip := range indextest.Build(t, files).Skipped {
			if strings.Contains(skip.Reason, "could not be parsed") {
				t.Fatalf("%s: %s\n%s", skip.Path, skip.Reason, files[skip.Path])
			}
		}
	}
}

func TestKotlinThatTheGrammarLacks(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"A.kt": `class A(b: B) : I by b {
  class B { fun go() {} }
  fun f(x: Any, fill: A.B.() -> Unit) {
    g().name = 0b11
    (x as B).go()
    when (x) {
      1 -> g()
      in 2..<3 -> f(x) { go() }
    }
  }
  fun g() = this
}`})
	indextest.WantLines(t, "calls", callsOf(ix, "A.kt"), "f: A.g A.B.go A.g A.B.go A.f")
}

func TestFactsForFrameworksAndReach(t *testing.T) {
	const app, lib = "app/src/main/java/", "lib/src/main/java/"
	ix := indextest.Build(t, map[string]string{
		"app/pom.xml": pom("app"), "lib/pom.xml": pom("lib"),
		"lib/src/main/resources/META-INF/services/java.sql.Driver": "q.Driver\n",
		lib + "Driver.java": "package q; public class Driver {}",
		app + "App.java": `package p;
import org.springframework.web.bind.annotation.*;
class App { @GetMapping(path = "/a\tb") public static void main(String[] a) {} }`,
	})
	f, driver := ix.File(app+"App.java"), ix.File(lib+"Driver.java")
	main := f.Symbols[1]
	mapping := f.Expr(f.Items(main.Annotations)[0])
	if got := ix.Linker(f).Origin(mapping.Callee()); got != "org.springframework.web.bind.annotation.GetMapping" || mapping.Pair("path").Name() != "/a\tb" {
		t.Errorf("the annotation is %s with the path %q", got, mapping.Pair("path").Name())
	}
	if !main.Is(facts.Main) || f.Public || f.Autoloaded || !driver.Public || !driver.Autoloaded {
		t.Errorf("main %v; public %v, %v; autoloaded %v, %v", main.Is(facts.Main), f.Public, driver.Public, f.Autoloaded, driver.Autoloaded)
	}
}
