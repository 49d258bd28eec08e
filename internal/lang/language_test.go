package lang

import "testing"

func TestHelpsTests(t *testing.T) {
	for name, want := range map[string]bool{
		"packages/http-mock": true, "src/test_helpers/db": true, "MockServer.java": true, "conftest.py": true, "pkg/testutils": true,
		"src/_pytest": false, "org/mockito": false, "latest.go": false, "backtest/engine": false,
	} {
		if HelpsTests(name) != want {
			t.Errorf("%s: want %v", name, want)
		}
	}
}
