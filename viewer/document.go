package viewer

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"omm/diagram/draw"
	"omm/internal/plain"
	"omm/internal/repo"
)

//go:embed page/*.js page/*.css page/index.html
var assets embed.FS

// boot is the data that the page starts with.
type boot struct {
	Name   string           `json:"name"`
	Start  string           `json:"start"` // the element to show when the URL names none
	Top    string           `json:"top,omitempty"`
	Forge  *forge           `json:"forge,omitempty"`
	Pages  map[string]*page `json:"pages,omitempty"`
	Chunks []chunk          `json:"chunks,omitempty"` // of an exported page
}

// forge holds what comes before a file's path and before a line's number in a link to the code on the web.
type forge struct {
	File string `json:"file"`
	Line string `json:"line"`
}

// identify gives the repository's name and, if its origin is on the web, its forge.
func identify(root string) (string, *forge) {
	origin, commit := repo.Origin(root)
	u, err := url.Parse(origin)
	if err != nil || commit == "" || u.Scheme != "https" && u.Scheme != "http" {
		return plain.Line(filepath.Base(root)), nil
	}
	folder, f := repo.Subfolder(root), &forge{Line: "#L"}
	browse := "blob"
	switch u.Hostname() {
	case "bitbucket.org":
		browse, f.Line = "src", "#lines-"
	case "codeberg.org":
		browse = "src/commit"
	}
	f.File = u.JoinPath(browse, commit, folder).String() + "/"
	return plain.Line(path.Base(path.Join(u.Path, folder))), f
}

// asset is a file of the page, with "\n" line ends whatever git checked out, since a browser hashes it so.
func asset(name string) string {
	data, _ := assets.ReadFile("page/" + name)
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

var style = sync.OnceValue(func() string {
	return asset("base.css") + asset("stage.css") + asset("lists.css") + draw.DarkCSS(":where([data-theme=dark])") +
		"\n@media (prefers-color-scheme:dark){" + draw.DarkCSS(":where(:root:not([data-theme=light]))") + "}"
})

// document is the whole page, and the content security policy that lets only its own script and style work.
func document(b boot) (html []byte, policy string, err error) {
	policy = fmt.Sprintf("default-src 'none'; base-uri 'none'; form-action 'none'; img-src data: blob:; style-src %s; script-src %s",
		hashSource(style()), hashSource(script()))
	if b.Chunks == nil {
		policy += "; connect-src 'self'"
	}
	// Marshal writes "<" as an escape, so no text of the map can end the element that holds it.
	data, err := json.Marshal(b)
	if err != nil {
		return nil, "", err
	}
	fill := strings.NewReplacer("{{policy}}", policy, "{{style}}", style(), "{{script}}", script()).Replace
	before, after, _ := strings.Cut(asset("index.html"), "{{boot}}")
	return slices.Concat([]byte(fill(before)), data, []byte(fill(after))), policy, nil
}

func hashSource(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
