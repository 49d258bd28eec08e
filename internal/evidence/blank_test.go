package evidence

import (
	"strings"
	"testing"
)

func TestOnlyCodeIsLeft(t *testing.T) {
	// "_" stands for what is blanked.
	for text, want := range map[string]string{
		`f("a\"b", 'c') // g()`: `f(______, ___) ______`,
		"a /* b\nc */ d `e\n`":  "a _________ d ____",
		`"""a"b""" c`:           `_________ c`,
		"#a\nb #c\nthis.#d()":   "__\nb __\nthis.#d()",
		"cp src/* out; run()":   "cp src/* out; run()",
		"it's\nrun() `":         "it's\nrun() `",
	} {
		if got := onlyCode(text); got != strings.ReplaceAll(want, "_", " ") {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
	if got := withoutCommentLines("a # b\n\t# c\n//d"); got != "a # b\n    \n   " {
		t.Errorf("got %q", got)
	}
}
