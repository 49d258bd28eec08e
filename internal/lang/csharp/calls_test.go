package csharp_test

import (
	"fmt"
	"testing"

	"omm/internal/index/indextest"
)

const shop = `namespace Shop;
public interface IStore<T> { Task<T> Load(int id); IEnumerable<T> All(); }
public class Store : IStore<Order> { public Task<Order> Load(int id) => null; public IEnumerable<Order> All() => []; }
public partial class Order { public void Pay() {} public Line First => null; public Line this[int i] => null; }
public record Line(Order Owner) { public void Ship() {} }
public class Base { public Base(int n) {} protected void Log() {} }
public static class More {
    public static Line Last(this Order o) => null;
    public static void AddShop(this IServiceCollection s) {}
    public static void Use(this IApplicationBuilder s) {}
    extension(Line line) { public void Wrap() {} }
}`

func TestCalls(t *testing.T) {
	for _, c := range []struct {
		name, body string
		want       []string
	}{
		{"await", `(await store.Load(1).ConfigureAwait(false)).Pay();`, []string{"Load -> S.cs#IStore.Load ?S.cs#Store.Load", "Pay -> S.cs#Order.Pay"}},
		{"lambdas", `orders.Where(o => true).Select(o => o.First).First().Ship();`, []string{"Ship -> S.cs#Line.Ship"}},
		{"query", `foreach (var l in from o in orders select o.First) l.Ship();`, []string{"Ship -> S.cs#Line.Ship"}},
		{"partial", `orders[0].Cancel();`, []string{"Cancel -> P.cs#Order.Cancel"}},
		{"record", `orders[0][1]?.Owner.Pay();`, []string{"Pay -> S.cs#Order.Pay"}},
		{"patterns", `if (x is Line { Owner: Order o } l) { l.Ship(); o.Pay(); }`, []string{"Ship -> S.cs#Line.Ship", "Pay -> S.cs#Order.Pay"}},
		{"extensions", `orders[0].Last().Wrap(); host.Services.AddShop(); host.Use(); orders.Last();`,
			[]string{"Last -> S.cs#More.Last", "Wrap -> S.cs#More.Wrap", "AddShop -> S.cs#More.AddShop"}},
		{"new", `Order o = new(); o.Pay();`, []string{"Order -> P.cs#Order", "Pay -> S.cs#Order.Pay"}},
		{"new field", `last = new();`, []string{"Line -> S.cs#Line"}},
		{"after an operator", `var ok = x == null || !last?.Owner.Pay();`, []string{"Pay -> S.cs#Order.Pay"}},
		{"other arguments", `host.Services.AddShop(1);`, nil},
		{"services", `host.GetRequiredService<IOptions<Line>>().Value.Ship();`, []string{"Ship -> S.cs#Line.Ship"}},
		{"out", `Dictionary<string, Line> d = []; if (d.TryGetValue("", out var l)) l.Ship();`, []string{"Ship -> S.cs#Line.Ship"}},
		{"inherited and local", `Log(); Local(); void Local() {}`, []string{"Log -> S.cs#Base.Log", "Local -> #A.Run.Local"}},
		{"namesake", `host.Pay(); Pay(); string.AddShop();`, nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			ix := indextest.Build(t, map[string]string{
				"S.cs": shop, "P.cs": "namespace Shop; public partial class Order { public void Cancel() => Pay(); }",
				"A.cs": "using Shop; class A(IStore<Order> store) : Base(1) { List<Order> orders; Line last; async Task Run(object x, Host host) { " + c.body + " } }",
			})
			want := []string{"A.A: super -> S.cs#Base"}
			for _, line := range c.want {
				want = append(want, "A.Run: "+line)
			}
			indextest.WantCalls(t, ix, "A.cs", want...)
			indextest.WantCalls(t, ix, "P.cs", "Order.Cancel: Pay -> S.cs#Order.Pay")
		})
	}
}

func TestAnExtensionBindsWithinItsProject(t *testing.T) {
	setup := "static class Setup { public static void AddServices(this IHostBuilder b) { b.Inner.AddServices(); } }"
	ix := indextest.Build(t, map[string]string{
		"A/A.csproj": "<Project/>", "A/Setup.cs": setup, "B/B.csproj": "<Project/>", "B/Setup.cs": setup,
		"B/Program.cs": "var builder = Host.CreateBuilder();\nbuilder.AddServices();",
	})
	indextest.WantCalls(t, ix, "B/Program.cs", ": AddServices -> B/Setup.cs#Setup.AddServices")
	indextest.WantCalls(t, ix, "B/Setup.cs")
}

func TestBlocks(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"A.cs": `if (a) B(); else C();
foreach (var x in y) while (x) D();
switch (a) { case 1: E(); break; }
try { Task.Run(F); } catch (Oops) { G(); } finally { H(); }`})
	indextest.WantBlocks(t, ix, "A.cs", "B: if a", "C: else a", "D: loop foreach (var x in y), loop x", "E: case case 1", "Run: async", "G: catch Oops", "H: defer")
}

func TestAttributesAndStrings(t *testing.T) {
	f := indextest.Build(t, map[string]string{"A.cs": `class A { [HttpGet(@"a\""b", Name = "n\t")] string F() => $"x{{ {y}"; }`}).File("A.cs")
	get, text := f.Expr(f.Items(f.Symbols[1].Annotations)[0]), f.Expr(f.Symbols[1].Value)
	got := fmt.Sprintf("%s %s %q %s", get.CalledName(), get.Arg(0).Name(), get.Pair("Name").Name(), text.Arg(text.NumArgs()-1).Name())
	if want := `HttpGetAttribute a\"b "n\t" y`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBaseNeverMeansAnInterface(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"A.cs": "interface IWork { void Save(); } class A : DbContext, IWork { void F() { base.Save(); } }"})
	indextest.WantCalls(t, ix, "A.cs")
}
