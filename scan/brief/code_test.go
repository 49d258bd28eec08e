package brief

import (
	"strings"
	"testing"

	"omm/internal/archmap"
	"omm/internal/evidence"
	"omm/internal/index/indextest"
)

func TestAReadLeavesOutNoCode(t *testing.T) {
	m := archmap.New()
	m.Ensure(archmap.Overall)
	r := NewReader(evidence.Join(m, indextest.Build(t, map[string]string{
		"app.py": "QUERY = \"\"\"\nSELECT 1\n\"\"\"\n\ndef a():\n    b()\n    b()\n    b()\n\ndef b():\n    return License()\n",
	})))
	if got := r.Read([]string{"app.py#b"}, 1000); !strings.Contains(got, "10 def b():\n11  return License()") {
		t.Error(got)
	}
}
