//go:build unix

package strs

import (
	"os/exec"
	"testing"
)

func TestAShellReadsAQuotedWordBack(t *testing.T) {
	for _, word := range []string{"", "src/app", "a b", "it's", `a\b"c`, "$HOME `id`", "*", "~", "a\nb;c"} {
		out, err := exec.Command("/bin/sh", "-c", "printf '[%s]' "+ShellQuote(word)).Output()
		if err != nil || string(out) != "["+word+"]" {
			t.Errorf("%q came back as %s, %v", word, out, err)
		}
	}
}
