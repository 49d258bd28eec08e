package paths

import "testing"

func TestInFolderFor(t *testing.T) {
	for file, want := range map[string]bool{
		"examples/a.go": true, "pkg/docs/conf.py": true, "examples.go": false, "scripts/a.sh": false, "a.go": false,
		"src/main/java/com/example/demo/App.java": false, "samples/web/src/main/kotlin/App.kt": true,
	} {
		if InFolderFor(file, Examples|Docs) != want {
			t.Errorf("%s: want %v", file, want)
		}
	}
}
