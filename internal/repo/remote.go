package repo

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"omm/internal/strs"
)

// Origin gives the web page of the repository that root was cloned from,
// without credentials, and the id of HEAD. Each is "" when there is none.
func Origin(root string) (webURL, commit string) {
	h, err := openHistory(root)
	if err != nil {
		return "", ""
	}
	commit, _ = h.resolve("HEAD")
	remotes := h.config.Section("remote")
	switch {
	case remotes.HasSubsection("origin"):
		webURL = webPage(remotes.Subsection("origin").Option("url"))
	case len(remotes.Subsections) == 1:
		webURL = webPage(remotes.Subsections[0].Option("url"))
	}
	return webURL, commit
}

// Subfolder gives root's place in its repository, which a link to a file on
// the web needs: "", or a path that ends in "/".
func Subfolder(root string) string {
	if dir, err := realDir(root); err == nil {
		if c, prefix := findCheckout(dir); c != nil {
			return prefix
		}
	}
	return ""
}

// webPage turns a remote's address into that of its web page, or "" for a local one.
func webPage(remote string) string {
	if host, path, ok := strings.Cut(remote, ":"); ok && !strings.Contains(remote, "://") && strings.Contains(host, ".") {
		remote = "ssh://" + host + "/" + strings.TrimPrefix(path, "/") // user@host:path
	}
	u, err := url.Parse(remote)
	// An "@" that is left over means a password with an unescaped "/", "?" or "#" in it.
	if err != nil || u.Hostname() == "" || strings.Contains(u.Path+u.RawQuery+u.Fragment, "@") {
		return ""
	}
	page := url.URL{Scheme: u.Scheme, Host: u.Host, Path: strings.TrimSuffix(strings.TrimRight(u.Path, "/"), ".git")}
	switch u.Scheme {
	case "ssh", "git", "git+ssh":
		page.Scheme, page.Host = "https", strings.TrimPrefix(u.Hostname(), "ssh.")
	case "http", "https":
	default:
		return ""
	}
	return page.String()
}

var errNoCommits = errors.New("it has no commits")

// Clone fetches the last commit of a repository's default branch into dir,
// which must not exist. If it fails, it leaves no dir behind.
func Clone(ctx context.Context, address, dir string) error {
	if err := os.MkdirAll(filepath.Dir(filepath.Clean(dir)), 0o777); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o777); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists; run omm inside it, or move it away", dir)
	} else if err != nil {
		return err
	}
	shown, credentials := withoutCredentials(address)
	cmd := exec.CommandContext(ctx, "git", "clone", "--quiet", "--depth=1", "--no-tags", "--", shown, dir)
	cmd.WaitDelay = time.Second // its helpers outlive it with the pipes open
	cmd.Env = append(gitEnvironment("GIT_CONFIG_GLOBAL=", "GIT_CONFIG_NOSYSTEM=", "GIT_SSH", "GIT_SSL_", "GIT_ASKPASS="),
		"GIT_ALLOW_PROTOCOL=https:http:ssh:git:file", "GIT_TERMINAL_PROMPT=0", "GIT_LFS_SKIP_SMUDGE=1", "LC_ALL=C")
	if credentials != "" { // so they reach neither the list of processes nor the clone's config
		cmd.Env = append(cmd.Env, "GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url."+address+".insteadOf", "GIT_CONFIG_VALUE_0="+shown)
	}
	_, err := output(cmd, "clone")
	if err == nil {
		if _, head := Origin(dir); head == "" {
			err = errNoCommits
		}
	}
	if err == nil {
		return nil
	}
	os.RemoveAll(dir)
	reason := err.Error()
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, errNoCommits), errors.Is(err, errNoGit):
		return fmt.Errorf("cannot clone %s: %w", shown, err)
	case strs.ContainsAny(reason, "' not found", "could not read Username", "Authentication failed"):
		reason = "it does not exist, or is private"
	case credentials != "":
		for part := range strings.FieldsFuncSeq(credentials, func(r rune) bool { return r == ':' }) {
			reason = strings.ReplaceAll(reason, part, "***")
		}
	}
	return fmt.Errorf("cannot clone %s: %s; check the address, or clone it with git and run omm inside it", shown, reason)
}

// withoutCredentials takes the user and password out of an HTTP address.
func withoutCredentials(address string) (rest, credentials string) {
	scheme, after, _ := strings.Cut(address, "://")
	if at := strings.LastIndexByte(after, '@'); at >= 0 && strings.HasPrefix(strings.ToLower(scheme), "http") {
		return scheme + "://" + after[at+1:], after[:at]
	}
	return address, ""
}
