package check

import (
	"testing"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/index/indextest"
)

func TestALabelsProseIsNoPath(t *testing.T) {
	ix := indextest.Build(t, map[string]string{"app/main.py": ""})
	for gone, labels := range map[bool][]string{
		false: {"w/ citations", "W/ 3 retries", "(w/ cache)", "w/o/ cache", "w/o cache", "w/main.py", "and/or", "I/O", "TCP/IP", "C/C++", "read/ write",
			"React/Next.js", "Express/Node.js", "node.js", "vue.js/nuxt.js", "llama.cpp", "at 3 a.m.", "24/7", "b/c slow", "app/"},
		true: {"store/", "db/", "ui/ (forms)", "store/, app/", "app/store/ rows", "app/old.py", "old.py", "w/ old.py", "lib/node.js", "src/Button.js"},
	} {
		for _, label := range labels {
			m := archmap.New()
			m.Ensure("flow").Set(archmap.Diagram, "graph LR\n  a[\"Title<br/>"+label+"\"]\n", archmap.Person)
			if got := summary(evidence.Join(m, ix)); (len(got) > 0) != gone {
				t.Errorf("%q: got %q", label, got)
			}
		}
	}
}
