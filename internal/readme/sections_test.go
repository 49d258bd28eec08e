package readme

import (
	"fmt"
	"strings"
	"testing"
)

func TestEachMarkupGivesTheSameSections(t *testing.T) {
	const want = "[{Shop [{Shop takes orders and ships them. []} {It has: [carts a wish list]}] []} {Running [] [make run]}]"
	for file, content := range map[string]string{
		"README.md": "# Shop\n\n[![ci](a.svg)](b)\n\nShop takes orders\nand ships them.\n\nIt has:\n\n* carts\n* a [wish](x)\n  list\n\n" +
			"```python\n# no heading\n```\n\n## Running\n\n```sh\n$ make run\n```\n",
		"README.rst": "====\nShop\n====\n\n.. image:: a.svg\n\nShop takes orders\nand ships them.\n\nIt has:\n\n* carts\n* a `wish <https://x>`_\n  list\n\n" +
			".. code-block:: python\n\n    # no heading\n\nRunning\n~~~~~~~\n\n.. code-block:: bash\n\n    $ make run\n",
	} {
		if got := fmt.Sprint(Sections(file, content)); got != want {
			t.Errorf("%s: %s", file, got)
		}
	}
}

func TestATableIsReadByRows(t *testing.T) {
	got := fmt.Sprint(Sections("README.md", "| name | job |\n|---|---|\n| cart | keeps items |\n"))
	if got != "[{ [{name | job []} {cart | keeps items []}] []}]" {
		t.Error(got)
	}
}

func TestOutputIsNoCommand(t *testing.T) {
	got := fmt.Sprint(Sections("README.md", "```\nPORT=80 shop run\nListening on port 80\n```\n")[0].Commands)
	if got != "[PORT=80 shop run]" {
		t.Error(got)
	}
}

func TestMarkupInACodeBlockHidesNoSection(t *testing.T) {
	const rest = "\n\n## Design\n\n<p>One store holds all state.</p>\n"
	for _, start := range []string{
		"```jsx\nimport Cart from 'cart'\n\n<Cart />\n```",
		"~~~~html\n~~~\n\n<div>\n</div>\n~~~~",
		"<b>Try:</b>\n```jsx\n<Cart />\n```",
		"---",
	} {
		all := Sections("README.md", start+rest)
		if got := fmt.Sprint(all); !strings.HasSuffix(got, "{Design [{One store holds all state. []}] []}]") {
			t.Errorf("%q gives %s", start, got)
		}
	}
}
