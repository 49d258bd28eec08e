package trace_test

import (
	"fmt"
	"strings"
	"testing"

	"omm/internal/index/indextest"
	"omm/internal/trace"
)

// steps is so many calls of functions outside the repository, as a body of some size.
func steps(n int, format string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, i)
	}
	return b.String()
}

func TestMainFlowAndCentre(t *testing.T) {
	for name, c := range map[string]struct {
		files                 map[string]string
		start, central, shows string
	}{
		"a closure's route does not weigh what is registered beside it": {
			files: map[string]string{"go.mod": "module shop\n", "main.go": `package main
import ("fmt"; "net/http")
func main() {
	http.HandleFunc("GET /robots.txt", func(http.ResponseWriter, *http.Request) {})
	http.HandleFunc("POST /orders", order)
}
func order(http.ResponseWriter, *http.Request) { place() }
func place() {` + steps(20, "fmt.Sprint(%d)\n") + "}"},
			start: "POST /orders", central: "place", shows: "place",
		},
		"a library starts where its README does, and a long docstring is no work": {
			files: map[string]string{
				"pyproject.toml": "[project]\nname = \"fetch\"\n", "README.md": "    fetch.get(url)\n",
				"fetch/__init__.py": "import os\ndef get(url):\n    return _send(url)\ndef _send(url):\n" + steps(12, "    os.step%d()\n") +
					"def quote(url):\n    \"\"\"\n" + steps(200, "    line %d\n") + "    \"\"\"\n" + steps(6, "    os.step%d()\n"),
				"tests/test_get.py": "import fetch\ndef test_get():\n    fetch.get('a')\n    fetch.quote('a')\n",
			},
			start: "get", central: "_send", shows: "_send",
		},
		"a daemon starts at the function that its event loop is handed": {
			files: map[string]string{"server.c": "static void execute(void) {" + steps(20, "step%d();\n") + `}
static void on_read(int fd) { execute(); }
static void init_config(void) {` + steps(30, "option%d();\n") + `}
int main(void) { init_config(); event_add(0, on_read); }`},
			start: "on_read", central: "execute", shows: "execute",
		},
		"a mediator's handler follows its message": {
			files: map[string]string{
				"Api.csproj": `<Project Sdk="Microsoft.NET.Sdk.Web"></Project>`,
				"Program.cs": `using MediatR;
var builder = WebApplication.CreateBuilder();
builder.Services.AddMediatR(c => c.RegisterServicesFromAssemblyContaining<Program>());
var app = builder.Build();
app.MapPost("/orders", (IMediator mediator) => mediator.Send(new PlaceOrder()));`,
				"PlaceOrder.cs": `using MediatR;
public class PlaceOrder : IRequest<bool> {}
public class PlaceOrderHandler : IRequestHandler<PlaceOrder, bool> { public void Handle(PlaceOrder order) {` + steps(10, "System.Console.Beep(%d, 1);\n") + "} }",
			},
			start: "POST /orders", central: "PlaceOrderHandler.Handle", shows: "PlaceOrderHandler.Handle  PlaceOrder.cs:3  (possible)",
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := trace.Rank(indextest.Build(t, c.files))
			if len(r.Starts) == 0 || len(r.Central) == 0 {
				t.Fatalf("starts %v, central %v", r.Starts, r.Central)
			}
			if start, central := r.Starts[0].String(), r.Central[0].FullName; start != c.start || central != c.central {
				t.Errorf("starts at %s with %s at its centre, want %s and %s", start, central, c.start, c.central)
			}
			if text := r.Flow(r.Starts[0], trace.Options{}).Text(); !strings.Contains(text, c.shows) {
				t.Errorf("no %q in\n%s", c.shows, text)
			}
		})
	}
}
