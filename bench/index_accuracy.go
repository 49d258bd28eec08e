package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"omm/internal/facts"
	"omm/internal/index"
)

func init() {
	suites["imports"] = importAccuracy
}

// importAccuracy compares omm's import edges with those of each language's own tool,
// over the files that both read. Each edge that differs goes to standard error.
func importAccuracy(b *bench) error {
	dirs, err := b.repositories()
	if err != nil {
		return err
	}
	header("repository", "peer", "peer's edges", "precision", "recall", "imports that the peer cannot see")
	for _, dir := range dirs {
		ix, err := b.indexOf(dir)
		if err != nil {
			return err
		}
		for _, peer := range importPeers {
			if !peer.suits(dir, ix) {
				continue
			}
			output, err := stdout(peer.command(b, dir))
			if err != nil {
				row(filepath.Base(dir), peer.name, "failed: "+err.Error(), "", "", "")
				continue
			}
			graph, err := peer.read(dir, output)
			if err != nil {
				return err
			}
			ours, theirs, beyond := comparableEdges(ix, peer, graph)
			extra, lost := edgesOnlyIn(ours, theirs), edgesOnlyIn(theirs, ours)
			row(filepath.Base(dir), peer.name, len(theirs), percent(len(ours)-len(extra), len(ours)), percent(len(theirs)-len(lost), len(theirs)), beyond)
			report(dir+": only omm has ", extra)
			report(dir+": only "+peer.name+" has ", lost)
		}
	}
	return nil
}

// comparableEdges returns both graphs for the files that both read, without loops, and
// the number of imports that only omm resolved and that therefore cannot be judged.
func comparableEdges(ix *index.Index, peer importPeer, graph peerGraph) (ours, theirs map[edge]bool, beyond int) {
	ours, theirs = map[edge]bool{}, map[edge]bool{}
	read := map[string]bool{}
	for _, f := range ix.Files {
		from, ok := graph.nodes[f.Path]
		if !ok || f.Role == facts.Vendored || !slices.Contains(peer.languages, f.Language) {
			continue
		}
		read[from] = true
		for _, im := range f.Imports {
			for _, to := range im.Targets {
				if !graph.edges[edge{from, to}] && peer.cannotSee(graph, f.Path, im) {
					beyond++
				} else if to != from {
					ours[edge{from, to}] = true
				}
			}
		}
	}
	for e := range graph.edges {
		if read[e.from] && e.from != e.to {
			theirs[e] = true
		}
	}
	return ours, theirs, beyond
}

func edgesOnlyIn(these, others map[edge]bool) (lines []string) {
	for e := range these {
		if !others[e] {
			lines = append(lines, e.from+" -> "+e.to)
		}
	}
	slices.Sort(lines)
	return lines
}

func percent(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%.2f%%", float64(part*10000/whole)/100) // never rounded up
}

func report(prefix string, lines []string) {
	for _, line := range lines {
		fmt.Fprintln(os.Stderr, prefix+line)
	}
}
