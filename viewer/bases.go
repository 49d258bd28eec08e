package viewer

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"omm/internal/archmap/store"
	"omm/internal/plain"
	"omm/internal/repo"
)

// base is something to compare.
type base struct {
	Value  string `json:"value"`
	Title  string `json:"title"`
	Detail string `json:"detail"`
}

// trunks are the branches that work is commonly merged into.
var trunks = []string{"main", "master", "develop", "trunk", "origin/HEAD"}

// How many of the latest are offered. Any other can be typed.
const offeredBranches, offeredRuns, offeredCommits = 12, 10, 30

func when(t time.Time) string { return t.Local().Format("2 Jan 2006, 15:04") }

// bases lists ranges of branches, and the latest runs and commits.
func bases(root string) ([]base, error) {
	runs, err := store.Runs(root)
	if err != nil && !errors.Is(err, store.ErrNoMap) {
		return nil, err
	}
	commits, err := repo.Log(root, offeredCommits)
	if err != nil && !errors.Is(err, repo.ErrNotGit) {
		return nil, err
	}
	var all []base
	if len(commits) > 0 {
		if all, err = branchRanges(root, commits[0].ID); err != nil {
			return nil, err
		}
	}
	for _, run := range runs[:min(len(runs), offeredRuns)] {
		all = append(all, base{run.ID, "Before omm " + plain.Line(run.Command), "Run " + run.ID + " · " + when(run.Time)})
	}
	for i, commit := range commits {
		b := base{commit.ID[:12], plain.Line(commit.Subject), commit.ID[:7] + " · " + when(commit.Time)}
		if i == 0 {
			b.Value, b.Detail = "HEAD", "HEAD · "+b.Detail
		}
		all = append(all, b)
	}
	return all, nil
}

func isRevision(root, name string) bool {
	_, err := repo.MergeBase(root, name, name)
	return err == nil
}

// branchRanges offers this branch since each that it has left, and then each other branch since it left the trunk.
func branchRanges(root, head string) ([]base, error) {
	var own, others []base
	trunk, offered := "", map[string]bool{head: true} // by commit
	offerSince := func(branch, fork string) {
		if !offered[fork] {
			offered[fork], own = true, append(own, base{branch + "...HEAD", "This branch, since it left " + plain.Line(branch), plain.Line(branch) + "...HEAD"})
		}
	}
	for _, name := range trunks {
		if fork, err := repo.MergeBase(root, name, head); err == nil {
			trunk = cmp.Or(trunk, name)
			offerSince(name, fork)
		}
	}
	trunk = cmp.Or(trunk, "HEAD")
	branches, err := repo.Branches(root, offeredBranches)
	for _, b := range branches {
		if offered[b.ID] || slices.Contains(trunks, b.Name) {
			continue
		}
		if fork, err := repo.MergeBase(root, trunk, b.ID); err != nil || fork == b.ID {
			continue // it shares nothing with the trunk, or has been merged
		}
		if fork, _ := repo.MergeBase(root, b.ID, head); fork == b.ID {
			offerSince(b.Name, fork)
		}
		offered[b.ID] = true
		others = append(others, base{trunk + "..." + b.Name, plain.Line(b.Name) + ", since it left " + trunk, details(b.Subject, when(b.Time))})
	}
	return append(own, others...), err
}
