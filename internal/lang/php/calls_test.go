package php_test

import (
	"fmt"
	"testing"

	"omm/internal/facts"
	"omm/internal/index/indextest"
)

const shop = `<?php namespace Shop;
interface Store { function load(): Order; }
class Disk implements Store { function load(): Order {} }
trait Logs { private function log() {} }
/** @template T */
class Base { static function make(): static {} function boot() {} /** @return T */ function one() {} }
/** @property Line $last */
class Order extends Base { public $boot; function pay() {} /** @return Line[] */ function lines(): array {} }
class Line { function ship() {} }
function money() {}`

func TestCalls(t *testing.T) {
	const pay, ship = "pay -> S.php#Order.pay", "ship -> S.php#Line.ship"
	for _, c := range []struct {
		name, body string
		want       []string
	}{
		{"promoted", `$this->store->load()?->pay();`, []string{"load -> S.php#Store.load ?S.php#Disk.load", pay}},
		{"assigned", `$this->line->ship(); $this->line->pay();`, []string{ship, "pay -> unbound"}},
		{"documented", `foreach ($this->orders as $o) $o->last->ship();`, []string{ship}},
		{"returned", `$o->lines()[0]->ship();`, []string{"lines -> S.php#Order.lines", ship}},
		{"template", `$this->one()->pay();`, []string{"one -> S.php#Base.one", pay}},
		{"static", `Order::make()->pay(); parent::boot(); self::log();`, []string{"make -> S.php#Base.make", pay, "boot -> S.php#Base.boot", "log -> S.php#Logs.log"}},
		{"property of the name", `$o->boot();`, []string{"boot -> S.php#Base.boot"}},
		{"narrowed", `if ($x instanceof Order) { $x->pay(); } $x->pay(); if (!$x instanceof Shop\Line) return; $x->ship();`, []string{pay, "pay -> unbound", ship}},
		{"inline", `/** @var Order $y */ $y = outside(); $y->pay();`, []string{pay}},
		{"container", `app(Order::class)->pay();`, []string{pay}},
		{"closures", `fn () => $o->pay(); function () use ($o) { $o->pay(); }; function () { $o->pay(); };`, []string{pay, pay, "pay -> unbound"}},
		{"functions", `\Shop\money(); cash(); money();`, []string{"money -> S.php#money", "cash -> S.php#money"}},
		{"new", `new Order()->pay();`, []string{"Order -> S.php#Order", pay}},
		{"list", `$all = []; $all[] = $o; foreach ($all as $each) $each->pay();`, []string{pay}},
	} {
		t.Run(c.name, func(t *testing.T) {
			ix := indextest.Build(t, map[string]string{"S.php": shop, "A.php": `<?php namespace App;
use Shop; use Shop\{Order, Store}; use function Shop\money as cash;
/** @extends Shop\Base<Order> */
class A extends Shop\Base {
    use Shop\Logs;
    /** @var array<int, Order> */
    private array $orders;
    function __construct(private Store $store, Shop\Line $line) { $this->line = $line; }
    function run(Order $o, $x) { ` + c.body + ` }
    private $line;
}`})
			var want []string
			for _, line := range c.want {
				want = append(want, "A.run: "+line)
			}
			indextest.WantCalls(t, ix, "A.php", want...)
		})
	}
}

func TestCallablesAndStrings(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"S.php": shop, "r.php": `<?php use Lib\Route;
Route::get('a\'\n', [Shop\Order::class, 'pay'], ['k' => "x\t{$y}\d"]);`})
	f := ix.File("r.php")
	var call facts.Expr
	for call = range f.Calls() {
	}
	text := call.Arg(2).Pair("k")
	got := fmt.Sprintf("%s %s %s %q %s", ix.Linker(f).Origin(call.X()), call.Arg(0).Name(), call.Arg(1).Target().FullName, text.Arg(0).Name(), text.Arg(2).Name())
	if want := `Lib.Route.get a'\n Order.pay "x\t" \d`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBlocks(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"a.php": `<?php if ($a) b(); elseif ($c) d(); else e();
foreach ($x as $y) f(); match ($a) { 1 => g() };
try {} catch (Oops) { h(); } finally { i(); }`})
	indextest.WantBlocks(t, ix, "a.php", "b: if $a", "d: else $a, if $c", "e: else $a, else $c", "f: loop $x as $y", "g: case 1", "h: catch Oops", "i: defer")
}

func TestNewerSyntax(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"a.php": `<?php class A {
    public private(set) string $a;
    public string $b { get => $this->a; set(string $v) { $this->a = '}'; } }
    function f() { return $this->a |> trim(...); }
}`})
	indextest.WantSymbols(t, ix, "a.php", "1 class A | class A", "4 method A.f | function f()")
	if len(ix.Skipped) != 0 {
		t.Errorf("skipped: %v", ix.Skipped)
	}
}
