package jvm_test

import (
	"fmt"
	"strings"
	"testing"

	"omm/internal/index"
	"omm/internal/index/indextest"
)

// wantRoles checks files, each given as "path role", with " entry" after one that starts a program.
func wantRoles(t *testing.T, ix *index.Index, want ...string) {
	t.Helper()
	var got []string
	for _, line := range want {
		f := ix.File(strings.Fields(line)[0])
		if got = append(got, f.Path+" "+string(f.Role)); f.Entry {
			got[len(got)-1] += " entry"
		}
	}
	indextest.WantLines(t, "roles", got, want...)
}

// wantUnits checks the modules, each as "folder name [requires] [executables]".
func wantUnits(t *testing.T, ix *index.Index, want ...string) {
	t.Helper()
	var got []string
	for _, m := range ix.Modules {
		got = append(got, fmt.Sprint(m.Dir, " ", m.Name, " ", m.Requires, " ", m.Executables))
	}
	indextest.WantLines(t, "modules", got, want...)
}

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
	wantRoles(t, ix, core+"test/SelfTest.java source entry", "web/src/test/java/shop/web/Fixture.java test")
	wantUnits(t, ix, "core core [] []", "old old [] []", "web web [com.google.guava:guava core org.acme.boot:starter-mail org.acme.boot:starter-web] []")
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
