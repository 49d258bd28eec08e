package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"omm/internal/facts"
)

// pickEntries clicks each listed entry that has a flow, and gives the milliseconds until the frame that shows it has ended.
const pickEntries = `(async () => {
	const times = [], rows = () => [...document.querySelectorAll('#fact-rows a[href*="view=flow"]')];
	const shown = (row) => rows()[row].ariaCurrent && document.body.ariaBusy === "false";
	for (let row = 0; row < rows().length; row++) {
		const before = document.querySelector(".scene:last-child"), start = performance.now();
		rows()[row].click();
		do await new Promise(requestAnimationFrame); while (!shown(row));
		await new Promise((done) => setTimeout(done));
		times.push(performance.now() - start);
		if (before?.isConnected && !before.matches(".leaving") || !document.querySelector(".scene.sequence")) throw new Error("no flow at " + location.hash);
	}
	return times;
})()`

// benchFlows times how soon a picked entry's flow shows, in each repository of the inputs.
// Each run has a new server with no cache, so no flow is asked for twice.
func (b *bench) benchFlows(tab context.Context) error {
	dirs, err := b.repositories()
	if err != nil {
		return err
	}
	header("repository", "lines on the map", "with tests", "the list of entries, from the command", "flows", "the first flow, from the click", "the median flow", "the slowest flow")
	for _, dir := range dirs {
		if err := b.flowsOf(tab, dir); err != nil {
			return fmt.Errorf("%s: %w", dir, err)
		}
	}
	return nil
}

func (b *bench) flowsOf(tab context.Context, dir string) error {
	ix, err := b.indexOf(dir)
	if err != nil {
		return err
	}
	mapped, tests := 0, 0
	for _, f := range ix.Files {
		if f.Mapped {
			mapped += f.Lines
		} else if f.Role == facts.Test {
			tests += f.Lines
		}
	}
	copied, err := b.scratchCopy(dir)
	if err != nil {
		return err
	}
	if _, err := stdout(b.command(copied, b.omm, "scan", "--agent", "none")); err != nil {
		return err
	}
	var listed, first, middle, slowest []time.Duration
	var flows []time.Duration
	for range b.runs {
		var list time.Duration
		if list, flows, err = b.watchFlows(tab, copied); err != nil {
			return err
		}
		if listed = append(listed, list); len(flows) == 0 {
			row(filepath.Base(dir), mapped, mapped+tests, list, 0, "", "", "")
			return nil
		}
		first, middle, slowest = append(first, flows[0]), append(middle, middleOf(flows)), append(slowest, slices.Max(flows))
	}
	row(filepath.Base(dir), mapped, mapped+tests, middleOf(listed), len(flows), middleOf(first), middleOf(middle), middleOf(slowest))
	return nil
}

func middleOf(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

func (b *bench) watchFlows(tab context.Context, dir string) (list time.Duration, flows []time.Duration, err error) {
	start, stop, err := b.startViewer(tab, []string{b.omm, "view", "--no-open"}, dir)
	if err != nil {
		return 0, nil, err
	}
	defer func() { err = errors.Join(err, stop()) }()
	if _, err := chromedp.Call(tab, page.Navigate, page.NavigateParams{URL: "http://127.0.0.1:" + viewerPort + "/#/?list=entries"}); err != nil {
		return 0, nil, err
	}
	if list = until(tab, start, `document.querySelector("#fact-rows a") || document.querySelector("#fact-rows")?.textContent.includes("found no")`); list >= patience {
		return 0, nil, errors.New("the entries were never listed")
	}
	ctx, cancel := context.WithTimeout(tab, 10*patience)
	defer cancel()
	times, err := chromedp.Run(ctx, chromedp.Evaluate[[]float64](pickEntries, chromedp.EvalAwaitPromise))
	for _, ms := range times {
		flows = append(flows, time.Duration(ms*float64(time.Millisecond)))
	}
	return list, flows, err
}
