package repo

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/config"
)

// checkout is a git work tree and where git keeps its data. Paths are absolute.
type checkout struct {
	top    string // the work tree
	gitDir string // holds HEAD and the index
	common string // holds objects, refs and config; differs from gitDir in a linked worktree
	config *config.Config
}

// realDir makes a folder's path absolute and free of links.
func realDir(dir string) (string, error) {
	abs, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	if abs, err = filepath.EvalSymlinks(abs); err != nil {
		return "", fmt.Errorf("cannot open the folder %s: %w", dir, cause(err))
	}
	if info, err := os.Stat(abs); err != nil || !info.IsDir() {
		return "", fmt.Errorf("%s is not a folder", dir)
	}
	return abs, nil
}

// findCheckout gives the nearest checkout that holds dir, or nil, and dir's
// place in it: "" or a path that ends in "/".
func findCheckout(dir string) (c *checkout, prefix string) {
	for {
		if c := checkoutAt(dir); c != nil {
			return c, prefix
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return nil, ""
		}
		dir, prefix = parent, filepath.Base(dir)+"/"+prefix
	}
}

// checkoutAt gives the checkout whose top is dir, or nil.
func checkoutAt(dir string) *checkout {
	gitDir := filepath.Join(dir, ".git")
	if target, ok := strings.CutPrefix(readOptional(gitDir), "gitdir:"); ok {
		gitDir = resolve(dir, strings.TrimSpace(target))
	}
	if _, err := os.Stat(filepath.Join(gitDir, "HEAD")); err != nil {
		return nil
	}
	common := resolve(gitDir, strings.TrimSpace(readOptional(filepath.Join(gitDir, "commondir"))))
	return &checkout{top: dir, gitDir: gitDir, common: common, config: readConfig(filepath.Join(common, "config"))}
}

// resolve gives the meaning of a path that is written in the folder dir.
func resolve(dir, path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(dir, path)
}

// readConfig gives as much of a git config file as can be read.
func readConfig(name string) *config.Config {
	cfg := config.New()
	_ = config.NewDecoder(strings.NewReader(strings.TrimPrefix(readOptional(name), bom))).Decode(cfg)
	return cfg
}

func (c *checkout) option(section, key string) string { return c.config.Section(section).Option(key) }

func (c *checkout) sha256() bool {
	return strings.EqualFold(c.option("extensions", "objectFormat"), "sha256")
}

// globalIgnoreFile names the user's ignore file. c is nil outside git.
func globalIgnoreFile(c *checkout) string {
	home := os.Getenv("HOME")
	if home == "" {
		home, _ = os.UserHomeDir()
	}
	xdg := filepath.Join(cmp.Or(os.Getenv("XDG_CONFIG_HOME"), filepath.Join(home, ".config")), "git")
	configs := []*config.Config{readConfig(filepath.Join(xdg, "config")), readConfig(filepath.Join(home, ".gitconfig"))}
	if name := os.Getenv("GIT_CONFIG_GLOBAL"); name != "" {
		configs = []*config.Config{readConfig(name)}
	}
	if c != nil {
		configs = append(configs, c.config)
	}
	file, includes := filepath.Join(xdg, "ignore"), false
	for _, cfg := range configs {
		file = cmp.Or(cfg.Section("core").Option("excludesFile"), file)
		includes = includes || cfg.HasSection("include") || cfg.HasSection("includeIf")
	}
	if includes && c != nil { // only git knows which conditional includes hold
		if out, err := c.git("config", "--get", "core.excludesFile"); err == nil {
			file = strings.TrimSpace(out)
		}
	}
	if rest, ok := strings.CutPrefix(file, "~/"); ok {
		return filepath.Join(home, rest)
	}
	if c != nil {
		return resolve(c.top, file)
	}
	return file
}

// HeadStamp changes when another commit is checked out at root. It reads no object and starts no program.
func HeadStamp(root string) string {
	dir, _ := realDir(root)
	c, _ := findCheckout(cmp.Or(dir, root))
	if c == nil {
		return ""
	}
	head := readOptional(filepath.Join(c.gitDir, "HEAD"))
	if ref, ok := strings.CutPrefix(strings.TrimSpace(head), "ref: "); ok && filepath.IsLocal(ref) {
		// A branch that moves gets a loose file, or in a reftable a new table.
		head += readOptional(filepath.Join(c.common, ref)) + readOptional(filepath.Join(c.common, "reftable", "tables.list"))
	}
	return head
}
