//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"omm/bench/calls"
)

var (
	onlyRepository = flag.String("repo", "", "the one repository that the calls suite scores")
	callsCache     = flag.String("cache", "", "a folder that keeps the calls that the oracles and codegraph found, by commit")
	builtFolder    = flag.String("built", "", "a folder with the class or object files of each Java or C repository, under its name")
	python         = flag.String("python", "python3", "a Python that has Jedi")
	listFaults     = flag.String("list", "", "list the missed and false calls of this tool: omm or codegraph")
)

func init() { suites["calls"] = callAccuracy }

// callAccuracy scores the calls between files that omm and codegraph find.
func callAccuracy(b *bench) error {
	dirs, err := b.repositories()
	if err != nil {
		return err
	}
	if *onlyRepository != "" {
		dirs = []string{filepath.Join(b.inputs, *onlyRepository)}
	}
	header("repository", "oracle", "its edges", "tool", "precision", "recall", "recall without constructions", "false", "missed", "not judged")
	for _, dir := range dirs {
		if err := b.scoreCalls(dir); err != nil {
			row(filepath.Base(dir), "failed: "+err.Error())
		}
	}
	return nil
}

func (b *bench) scoreCalls(dir string) error {
	name := filepath.Base(dir)
	in, err := b.oracleInput(dir)
	if err != nil {
		return err
	}
	oracle, err := calls.OracleFor(in.Dir)
	if oracle == nil {
		return err
	}
	truth, err := cached(b, dir, "oracle", func() (calls.Truth, error) {
		if oracle.NeedsBuild && *builtFolder == "" {
			return nil, fmt.Errorf("%s needs -built", oracle.Name)
		}
		truth, err := oracle.Read(in)
		if err == nil && len(truth) == 0 {
			err = fmt.Errorf("%s read no file", oracle.Name)
		}
		return truth, err
	})
	if err != nil {
		return err
	}
	for _, tool := range []struct {
		name string
		find func(calls.Input) ([]calls.Call, error)
	}{{"omm", b.ommCalls}, {"codegraph", b.codegraphCalls}} {
		found, err := tool.find(in)
		if err != nil {
			row(name, oracle.Name, "", tool.name, "failed: "+err.Error())
			continue
		}
		s := truth.Score(found)
		edges := s.Found + len(s.Missed)
		row(name, oracle.Name, edges, tool.name, percent(s.Found, s.Found+len(s.False)), percent(s.Found, edges),
			percent(s.Found-s.FoundConstructions, edges-s.Constructions), len(s.False), len(s.Missed), s.Unjudged)
		if tool.name == *listFaults {
			reportFaults("false ", s.False)
			reportFaults("missed ", s.Missed)
		}
	}
	return nil
}

func reportFaults(prefix string, faults []calls.Fault) {
	for _, fault := range faults {
		fmt.Fprintln(os.Stderr, prefix+fault.String())
	}
}

func (b *bench) oracleInput(dir string) (in calls.Input, err error) {
	in = calls.Input{Python: *python, TypeScript: filepath.Join(b.tools, "bench", "node_modules", "typescript")}
	in.Run = func(stdin []byte, program string, args ...string) ([]byte, error) {
		c := b.command(dir, program, args...)
		c.Stdin = bytes.NewReader(stdin)
		return stdout(c)
	}
	if in.Built, err = filepath.Abs(filepath.Join(*builtFolder, filepath.Base(dir))); err == nil {
		in.Dir, err = filepath.EvalSymlinks(dir)
	}
	return in, err
}

func (b *bench) ommCalls(in calls.Input) ([]calls.Call, error) {
	output, err := in.Run(nil, b.omm, "index", ".", "--json", "--calls")
	if err != nil {
		return nil, err
	}
	return calls.FromIndex(output)
}

func (b *bench) codegraphCalls(in calls.Input) ([]calls.Call, error) {
	return cached(b, in.Dir, "codegraph", func() ([]calls.Call, error) {
		copied, err := b.scratchCopy(in.Dir) // it writes into the repository
		if err != nil {
			return nil, err
		}
		if _, err := stdout(b.command(copied, b.peer("codegraph"), "init", "--yes")); err != nil {
			return nil, err
		}
		return calls.FromCodegraph(in, filepath.Join(copied, ".codegraph", "codegraph.db"))
	})
}

// cached returns what find gave for a repository's commit, and runs it only once if there is a cache.
func cached[T any](b *bench, dir, kind string, find func() (T, error)) (result T, err error) {
	if *callsCache == "" {
		return find()
	}
	commit, err := stdout(b.command(dir, "git", "rev-parse", "--short=12", "HEAD"))
	if err != nil {
		return result, err
	}
	file := filepath.Join(*callsCache, fmt.Sprintf("%s.%s.%s.json", filepath.Base(dir), strings.TrimSpace(string(commit)), kind))
	if content, err := os.ReadFile(file); err == nil && json.Unmarshal(content, &result) == nil {
		return result, nil
	}
	if result, err = find(); err != nil {
		return result, err
	}
	content, err := json.Marshal(result)
	if err == nil {
		err = os.MkdirAll(*callsCache, 0o755)
	}
	if err == nil {
		err = os.WriteFile(file, content, 0o644)
	}
	return result, err
}
