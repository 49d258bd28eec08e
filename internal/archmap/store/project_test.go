package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCheckProject(t *testing.T) {
	for _, c := range []struct {
		files            string
		home, unattended bool
		want             string
	}{
		{"a.py", true, false, "your home folder"},
		{".git/HEAD .omm/credentials.json .omm/config.yaml", true, false, "your home folder"},
		{".omm/overall-architecture/note.md code/a/.git/HEAD", true, false, "your home folder"},
		{".omm/overall-architecture/note.md a.py", true, true, ""},
		{"a/.git/HEAD b/.git README.md", false, false, "such as a and b"},
		{"src/host/me/a/.git/HEAD src/host/you/b/.git/HEAD", false, false, "several projects"},
		{"a/.git/HEAD b/.git/HEAD .omm/config.yaml", false, true, ""},
		{"a/.git/HEAD b/.git/HEAD .git/HEAD", false, true, ""},
		{"main.c deps/a/.git/HEAD node_modules/b/.git/HEAD", false, true, ""},
		{"a/go.mod b/package.json", false, false, ""},
		{"a/go.mod b/package.json", false, true, "several projects"},
		{"a/go.mod b/package.json docker-compose.yml", false, true, ""},
	} {
		root, home := t.TempDir(), t.TempDir()
		for name := range strings.FieldsSeq(c.files) {
			save(t, root, "../"+name, "")
		}
		if c.home {
			home = root
		}
		t.Setenv("HOME", home)
		t.Setenv("USERPROFILE", home)
		if err := CheckProject(root, c.unattended); (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestWhatHoldsHomeIsNoProject(t *testing.T) {
	homes := filepath.Join(t.TempDir(), "Users")
	must(t, os.MkdirAll(filepath.Join(homes, "me"), 0o755))
	t.Setenv("HOME", filepath.Join(homes, "me"))
	t.Setenv("USERPROFILE", filepath.Join(homes, "me"))
	failsWith(t, CheckNotHome(homes), "the folder of home folders")
	failsWith(t, CheckNotHome(filepath.VolumeName(homes)+"/"), "the top of the file system")
}
