package csharp_test

import (
	"testing"

	"omm/internal/index/indextest"
)

func TestCSharp(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"Web/Web.csproj": `<Project Sdk="Microsoft.NET.Sdk.Web"><ItemGroup><ProjectReference Include="..\Core\Core.csproj"/>
			<PackageReference Include="Serilog.Sinks"/><Using Include="Shop.Text"/></ItemGroup></Project>`,
		"Core/Core.csproj":     "<Project/>",
		"Apart/Apart.csproj":   "<Project/>",
		"Checks/Checks.csproj": `<Project><ItemGroup><PackageReference Include="Microsoft.NET.Test.Sdk"/></ItemGroup></Project>`,
		"Checks/Setup.cs":      "class Setup {}",
		"Web/Usings.cs":        "global using Shop.Money;",
		"Web/Program.cs":       "using Microsoft.Extensions.Hosting;\nvar app = Host.Create(args);\napp.AddShopCore();",
		"Web/Startup.cs":       "class Startup { void Run() => host.AddShopCore(); }",
		"Web/Cart.cs": `using System.Linq;
using Shop.Orders;
using static Shop.Orders.Rules;
using Row = Shop.Orders.Line;
using Serilog.Sinks.File;
using Shop.Protos;
namespace Shop.Web;
#region It's public
/// <summary>
/// Holds an <see cref="Order"/>.
/// </summary>
[Audited]
public sealed class Cart(Order order) : Base
{
    public int Status { get; set; }
    public Price Total<T>(T t) where T : class {
        using var file = Open(@"C:\", $"{{Status {Slug.Of("}")}", """ "Status" """);
        Status = 1; Lonely.Go(); return new Row { Label = Status };
    }
    void Hidden() {}
}
#endregion`,
		"Core/Order.cs":      "namespace Shop.Orders { public partial class Order {} }",
		"Core/Order.More.cs": "namespace Shop { namespace Orders { partial class Order {} } }",
		"Core/Rules.cs":      "namespace Shop.Orders; static class Rules {}",
		"Core/Line.cs":       "namespace Shop.Orders; public record Line(int N);",
		"Core/Namesakes.cs":  "namespace Shop.Orders; enum Status { Price } class Label {}",
		"Core/Base.cs":       "namespace Shop { class Base {} }\nnamespace Shop.Money { struct Price {} }",
		"Core/Audit.cs":      "namespace Shop; class AuditedAttribute {}",
		"Core/Slug.cs":       "namespace Shop.Text; static class Slug {}",
		"Core/Setup.cs":      "namespace Microsoft.Extensions.Hosting; public static class Setup { public static void AddShopCore(this IHost h) {} }",
		"Apart/Lonely.cs":    "namespace Shop; class Lonely {}",
	})
	indextest.WantImports(t, ix, "Web/Cart.cs",
		"System.Linq -> external", "Shop.Orders -> Core/Order.More.cs", "Shop.Orders -> Core/Order.cs", "Shop.Orders.Rules -> Core/Rules.cs",
		"Shop.Orders.Line -> Core/Line.cs", "Serilog.Sinks.File -> external Serilog.Sinks", "Shop.Protos -> unresolved",
		"AuditedAttribute -> Core/Audit.cs (implicit)", "Base -> Core/Base.cs (implicit)", "Slug -> Core/Slug.cs (implicit)")
	indextest.WantImports(t, ix, "Web/Program.cs", "Microsoft.Extensions.Hosting -> external Microsoft.Extensions", "Microsoft.Extensions.Hosting -> Core/Setup.cs")
	indextest.WantImports(t, ix, "Web/Startup.cs", "AddShopCore -> Core/Setup.cs (implicit)")
	indextest.WantImports(t, ix, "Core/Namesakes.cs")
	indextest.WantSymbols(t, ix, "Web/Cart.cs",
		"13 class Cart | public sealed class Cart(Order order) : Base | Holds an Order.",
		"16 method Cart.Total | public Price Total<T>(T t) where T : class")
	indextest.WantRoles(t, ix, "Web/Program.cs source entry", "Web/Cart.cs source", "Checks/Setup.cs test")
	indextest.WantModules(t, ix, "Apart Apart [] []", "Checks Checks [Microsoft.NET.Test.Sdk] []", "Core Core [] []", "Web Web [Core Serilog.Sinks] [Web]")
}

func TestUsingsHoldInTheirBlock(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"X.cs":        "namespace One { using Shop.Old; class X { Item i; } }\nnamespace Two { using Shop.New; class Y { Item i; } }\nnamespace Three { class Z { Gone g; } }",
		"Old/Item.cs": "namespace Shop.Old; class Item {}",
		"Old/Gone.cs": "namespace Shop.Old; class Gone {}",
		"New/Item.cs": "namespace Shop.New; class Item {}",
	})
	indextest.WantImports(t, ix, "X.cs", "Shop.Old -> Old/Item.cs", "Shop.New -> New/Item.cs")
}

func TestGenericNames(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"Result.cs":    "namespace Shop; class Result {} class Task {}",
		"ResultOfT.cs": "namespace Shop; class Result<T> : Result {}",
		"Plain.cs":     "namespace Shop; class Plain { Result r; }",
		"Typed.cs":     "namespace Shop; class Typed { Task<Shop.Result<int>> r; Type t = typeof(Result<>); }",
		"Box.cs":       "namespace Shop; class Box<Plain> { Plain held; void M<Typed>(Typed t) {} }",
	})
	indextest.WantImports(t, ix, "ResultOfT.cs", "Result -> Result.cs (implicit)")
	indextest.WantImports(t, ix, "Plain.cs", "Result -> Result.cs (implicit)")
	indextest.WantImports(t, ix, "Typed.cs", "Result -> ResultOfT.cs (implicit)")
	indextest.WantImports(t, ix, "Box.cs")
}

func TestNewerSyntax(t *testing.T) {
	ix := indextest.Build(t, map[string]string{
		"A.cs": `public class Empty(int n) : Base(n);
public interface IMarker;
#if NET8
public class Two : Base {
#else
public class Two {
#endif
    List<int> all = [], some = [1, 2,];
    public void Run() { all[type] = [type]; }
}
#if false
class Dead {
#endif`,
		"Broken.cs": "namespace N { public class A { public void G() {} void F() { if (x) {",
		"User.cs":   "class U { N.A a; }",
	})
	indextest.WantSymbols(t, ix, "A.cs", "1 class Empty | public class Empty(int n) : Base(n)", "2 interface IMarker | public interface IMarker",
		"4 class Two | public class Two : Base", "9 method Two.Run | public void Run()")
	indextest.WantImports(t, ix, "User.cs", "A -> Broken.cs (implicit)")
	if len(ix.Skipped) != 1 || ix.Skipped[0].Path != "Broken.cs" {
		t.Errorf("skipped: %v", ix.Skipped)
	}
}
