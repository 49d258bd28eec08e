package repo

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"
)

func (p project) revision(rev string) Source {
	p.Helper()
	src, err := Revision(p.dir, rev)
	p.check(err)
	return src
}

func (p project) fails(err error, words string) {
	p.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		p.Errorf("got %v, want an error with %q", err, words)
	}
}

func TestRevisionInEveryLayout(t *testing.T) {
	eachLayout(t, func(p project) {
		p.write("a=old", "app[1]/日本 語.py", "app[1]/empty=", "app[1].txt", "app[1]/.omm/x/note.md=Hello")
		p.commit("First\n\nwith a body")
		p.git("tag", "-a", "v1", "-m", "One")
		p.write("a=new")
		p.commit("Second")
	}, func(p project) {
		old := p.revision("v1")
		p.lists(old, "a", "app[1].txt", "app[1]/empty", "app[1]/日本 語.py")
		var readers sync.WaitGroup
		for range 8 {
			readers.Go(func() {
				if data, err := old.Read("a"); string(data) != "old" {
					p.Errorf("read %q, %v", data, err)
				}
			})
		}
		readers.Wait()
		if p.key(old, "a") == p.key(p.revision("HEAD"), "a") {
			p.Error("two contents share a key")
		}
		sub := p.in("app[1]")
		p.lists(sub.revision("HEAD~1"), "empty", "日本 語.py")
		if files, err := MapFiles(sub.dir, "main"); !reflect.DeepEqual(files, map[string][]byte{"x/note.md": []byte("Hello")}) {
			p.Errorf("map files: %q, %v", files, err)
		}
		if files, err := MapFiles(p.dir, "main"); len(files) > 0 || err != nil {
			p.Errorf("without a map: %q, %v", files, err)
		}
		log, err := Log(p.dir, 5)
		if len(log) != 2 || log[0].Subject != "Second" || log[1].Subject != "First" || log[1].ID != p.git("rev-parse", "HEAD^") || time.Since(log[1].Time) > time.Hour {
			p.Errorf("log: %v, %v", log, err)
		}
		_, err = Revision(p.dir, "mian")
		p.fails(err, `unknown revision "mian"`)
	})
}

func TestWorkTreeAndRevisionAgree(t *testing.T) {
	library := committed(t, "lib.c")
	p := newProject(t, "a", "dir/b", ".omm/config.yaml")
	p.git("init")
	p.git("submodule", "add", library.dir, "third/lib")
	want := []string{".gitmodules", "a", "dir/b", "third/lib: git submodule"}
	if os.Symlink("a", filepath.Join(p.dir, "z")) == nil {
		want = append(want, "z: symbolic link")
	}
	time.Sleep(30 * time.Millisecond) // so that git's index is newer than the files
	p.commit("First")
	p.lists(p.workTree(), want...)
	p.lists(p.revision("HEAD"), want...)
	if onDisk, inGit := p.key(p.workTree(), "dir/b"), p.key(p.revision("HEAD"), "dir/b"); onDisk != inGit {
		t.Errorf("one content has the keys %s and %s", onDisk, inGit)
	}
	p.lists(p.in("third/lib").revision("HEAD"), "lib.c")
}

func TestLinkThatGitWroteAsAFileIsALink(t *testing.T) {
	p := committed(t, "a")
	p.git("config", "core.symlinks", "false")
	p.git("update-index", "--add", "--cacheinfo", "120000,"+strings.TrimSpace(p.git("rev-parse", "HEAD:a"))+",z")
	p.git("checkout", "--", "z")
	p.commit("Link")
	p.lists(p.workTree(), "a", "z: symbolic link")
	p.lists(p.revision("HEAD"), "a", "z: symbolic link")
}

func TestRevisionNamesMeanWhatTheyDoToGit(t *testing.T) {
	p := committed(t, "a")
	first := p.git("rev-parse", "HEAD")
	p.git("checkout", "-b", "feature/x")
	p.commit("Side")
	p.git("branch", first[:6]) // looks like the id of another commit
	p.git("checkout", "main")
	second := p.commit("Second")
	p.git("merge", "--no-ff", "feature/x", "-m", "Merge")
	p.git("tag", "-a", "1.0", "-m", "One")
	p.git("worktree", "add", "--detach", "linked", "HEAD~1")
	plain := []string{"HEAD", "@", "@~1", "main^2", "main^^", "1.0", "1.0~2", "feature/x", "refs/heads/main", first[:6], second[:7], second}
	want := map[[2]string]string{{"linked", "HEAD"}: second}
	for _, rev := range append(plain, "main@{1}", "1.0^{commit}") {
		want[[2]string{".", rev}] = p.git("-c", "core.warnAmbiguousRefs=false", "rev-parse", rev+"^{commit}")
	}
	for c, id := range want {
		if got, err := MergeBase(p.in(c[0]).dir, c[1], c[1]); got != id {
			t.Errorf("%v: got %s, %v; want %s", c, got, err, id)
		}
	}
	if got, err := MergeBase(p.dir, "main^", "feature/x"); got != first {
		t.Errorf("merge base: %s, %v", got, err)
	}
	for _, rev := range []string{"", "--all", "main~9", "^main", "~1", "main..HEAD", "config"} {
		_, err := Revision(p.dir, rev)
		p.fails(err, "unknown revision")
	}
}

// clone gives a clone of p made with some options.
func (p project) clone(options ...string) project {
	clone := p.in(p.TempDir())
	p.git(append(append([]string{"clone"}, options...), "file://"+filepath.ToSlash(p.dir), clone.dir)...)
	return clone
}

func TestMissingHistoryNamesItsRemedy(t *testing.T) {
	p := newProject(t, "a=1")
	if _, err := Revision(p.dir, "HEAD"); !errors.Is(err, ErrNotGit) {
		t.Errorf("outside git: %v", err)
	}
	p.git("init", "-b", "main")
	_, err := Revision(p.dir, "HEAD")
	p.fails(err, "no commits yet")
	p.commit("First")
	p.git("checkout", "-b", "side")
	p.commit("Side")
	p.git("checkout", "--orphan", "apart")
	p.commit("Apart")
	p.git("checkout", "main")
	p.write("a=2")
	p.commit("Second")
	_, err = MergeBase(p.dir, "main", "apart")
	p.fails(err, "share no history")

	shallow := p.clone("--depth=1", "--no-single-branch")
	p.lists(shallow.revision("HEAD"), "a")
	if log, err := Log(shallow.dir, 5); len(log) != 1 {
		t.Errorf("log of a shallow clone: %v, %v", log, err)
	}
	_, err = Revision(shallow.dir, "HEAD~1")
	p.fails(err, "git fetch --unshallow")
	_, err = MergeBase(shallow.dir, "HEAD", "origin/side")
	p.fails(err, "git fetch --unshallow")
	_, err = Revision(shallow.dir, "side")
	p.fails(err, `"origin/side"`)
}

func TestPartialCloneLacksOnlyWhatItLacks(t *testing.T) {
	eachLayout(t, func(p project) {
		p.write("a=1", "b")
		p.commit("First")
		p.write("a=2")
		p.commit("Second")
	}, func(p project) {
		p.git("config", "uploadpack.allowFilter", "true")
		partial := p.clone("--filter=blob:none")
		old := partial.revision("HEAD~1")
		_, err := old.Read("a")
		p.fails(err, "git fetch --refetch --no-filter")
		_, err = old.Read("b")
		p.check(err)
		partial.gitIfAble("fetch", "--refetch", "--no-filter")
		p.lists(partial.revision("HEAD~1"), "a", "b")
	})
}

func TestRevisionOfUnusualClones(t *testing.T) {
	p := committed(t, "a", "out/b")
	borrowing, sparse := p.clone("--reference", p.dir), p.clone()
	sparse.gitIfAble("sparse-checkout", "set", "in")
	p.lists(borrowing.revision("HEAD"), "a", "out/b")
	p.lists(sparse.revision("HEAD"), "a", "out/b")
}

func TestWithoutGitOnlyTheWorkTreeIsRead(t *testing.T) {
	p := committed(t, "a")
	t.Setenv("PATH", "")
	p.lists(p.workTree(), "a")
	_, err := Revision(p.dir, "HEAD")
	p.fails(err, "install git")
}

func TestConfigRunsNothing(t *testing.T) {
	p := newProject(t, "a", ".gitattributes=* filter=x diff=x")
	p.gitIfAble("init", "--object-format=sha256")
	p.commit("First")
	p.git("update-index", "--split-index")
	mark := filepath.ToSlash(filepath.Join(t.TempDir(), "ran"))
	for _, key := range []string{"core.fsmonitor", "core.pager", "filter.x.clean", "filter.x.smudge", "diff.x.textconv"} {
		p.git("config", key, "touch '"+mark+"' #")
	}
	p.write("a=edited")
	p.lists(p.workTree(), ".gitattributes", "a")
	p.lists(p.revision("HEAD"), ".gitattributes", "a")
	_, err := Log(p.dir, 1)
	p.check(err)
	if _, err := os.Stat(mark); err == nil {
		t.Error("a command from the config ran")
	}
}
