package main

import (
	"cmp"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"

	"github.com/tiktoken-go/tokenizer/codec"

	"omm/internal/agent/agenttest"
	"omm/scan"
)

func init() { suites["tokens"] = benchTokens }

// answers holds model-written answers: REPO.N.json is the one to a scan's nth request. Any later request gets an empty one.
//
//go:embed answers
var answers embed.FS

// published is one of the scans whose cost oh-my-mermaid published, and a module to add after it.
type published struct {
	Repository, Focus string
	Tokens            int
	Add, Imports      string
}

// benchTokens scans with the real agents against a server that replays the
// answers, and counts what a model would read and write.
func benchTokens(b *bench) error {
	var scans []published
	data, _ := answers.ReadFile("answers/upstream.json")
	if err := json.Unmarshal(data, &scans); err != nil {
		return err
	}
	tokenizer := codec.NewO200kBase()
	header("repository", "agent", "requests", "tokens", "of upstream's", "agent's diagrams", "--dry-run's error", "sent for one more module")
	for _, p := range scans {
		for _, agent := range []string{"claude", "codex", "anthropic"} {
			if err := b.replay(p, agent, tokenizer); err != nil {
				return fmt.Errorf("%s with %s: %w", p.Repository, agent, err)
			}
		}
	}
	return nil
}

func (b *bench) replay(p published, agent string, tokenizer *codec.Codec) error {
	if _, err := fs.Stat(answers, "answers/"+p.Repository+".1.json"); errors.Is(err, fs.ErrNotExist) {
		row(p.Repository, agent, "no recorded answer")
		return nil
	}
	var requests, tokens atomic.Int64
	server := agenttest.NewServer(func(request string) agenttest.Reply {
		turn := fmt.Sprint(requests.Add(1))
		answer, _ := answers.ReadFile("answers/" + p.Repository + "." + turn + ".json")
		reply := agenttest.Reply{Text: cmp.Or(string(answer), `{"diagrams":[],"read":[]}`)}
		reply.Input, _ = tokenizer.Count(modelText(request))
		reply.Output, _ = tokenizer.Count(reply.Text)
		tokens.Add(int64(reply.Input + reply.Output))
		return reply
	})
	defer server.Close()
	dir, run, err := b.prepareScan(p, agent, server.Setup(agent))
	if err != nil {
		return err
	}
	defer os.RemoveAll(filepath.Dir(dir))

	planned, planErr := run("--dry-run")
	done, err := run()
	if err := cmp.Or(planErr, err); err != nil {
		return err
	}
	asked, full := requests.Load(), float64(tokens.Swap(0))
	module := fmt.Sprintf("\"\"\"Summaries of a run.\"\"\"\n\nimport %s\n\n\ndef summarize(result) -> str:\n    return str(result)\n", p.Imports)
	if err := os.WriteFile(filepath.Join(dir, p.Add), []byte(module), 0o644); err != nil {
		return err
	}
	if _, err := run(); err != nil {
		return err
	}
	row(p.Repository, agent, asked, full, fmt.Sprintf("%.0f%%", 100*full/float64(p.Tokens)), done.AgentDiagrams,
		fmt.Sprintf("%+.0f%%", 100*(float64(planned.InputTokens+planned.OutputTokens)/full-1)),
		fmt.Sprintf("%.1f%%", 100*float64(tokens.Load())/full))
	return nil
}

// prepareScan copies a repository beside a home of its own, and returns how to scan it.
func (b *bench) prepareScan(p published, agent string, setup agenttest.Setup) (dir string, run func(...string) (scan.Receipt, error), err error) {
	home := filepath.Join(b.scratch, "home")
	dir, bin := filepath.Join(home, p.Repository), filepath.Join(home, "bin")
	node, err := exec.LookPath("node")
	err = cmp.Or(err, os.MkdirAll(bin, 0o755), os.CopyFS(dir, os.DirFS(filepath.Join(b.inputs, p.Repository))), os.Symlink(node, filepath.Join(bin, "node")))
	if setup.Program {
		err = cmp.Or(err, os.Symlink(filepath.Join(b.tools, "node_modules", ".bin", agent), filepath.Join(bin, agent)))
	}
	for name, text := range setup.Files {
		path := filepath.Join(home, name)
		err = cmp.Or(err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644))
	}
	if p.Focus != "" {
		setup.Flags = append(setup.Flags, "--focus", p.Focus)
	}
	return dir, func(flags ...string) (r scan.Receipt, err error) {
		c := exec.Command(b.omm, slices.Concat([]string{"scan", "--json"}, setup.Flags, flags)...)
		c.Dir, c.Env = dir, append([]string{"HOME=" + home, "PATH=" + bin}, setup.Env...)
		out, err := c.Output()
		if exit, ok := errors.AsType[*exec.ExitError](err); ok {
			err = fmt.Errorf("%w: %s%s", err, out, exit.Stderr)
		}
		return r, cmp.Or(err, json.Unmarshal(out, &r))
	}, err
}

// modelText is what a model reads of a request: its messages, and its tools and schema as JSON.
func modelText(request string) string {
	var text string
	var walk func(key string, value any)
	walk = func(key string, value any) {
		if key == "tools" || key == "schema" {
			data, _ := json.Marshal(value)
			value, key = string(data), "text"
		}
		switch v := value.(type) {
		case string:
			if slices.Contains([]string{"text", "content", "system", "instructions"}, key) {
				text += v + "\n"
			}
		case []any:
			for _, item := range v {
				walk(key, item)
			}
		case map[string]any:
			for key, item := range v {
				walk(key, item)
			}
		}
	}
	var body any
	_ = json.Unmarshal([]byte(request), &body)
	walk("", body)
	return text
}
