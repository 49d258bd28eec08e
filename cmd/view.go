package cmd

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"omm/diff"
	"omm/internal/archmap"
	"omm/internal/archmap/store"
	"omm/internal/plain"
	"omm/scan"
	"omm/viewer"
)

func newViewCommand(a *app) *cobra.Command {
	var (
		port     int
		noOpen   bool
		compared string
	)
	c := &cobra.Command{
		Use:     "view [element]",
		GroupID: groupExplore,
		Short:   "Explore the map in your browser",
		Long:    "Serve the map to this machine alone, read-only, and show each change to it as it is saved.",
		Example: "  omm view\n  omm view overall-architecture/store\n  omm view --diff main...HEAD\n  omm view --port 4000 --no-open",

		SuggestFor:        []string{"serve", "open", "ui"},
		Args:              argsBetween(0, 1),
		ValidArgsFunction: a.completeElements,
		RunE: func(c *cobra.Command, args []string) error {
			root, err := a.project()
			if err != nil {
				return err
			}
			place, err := a.firstView(c.Context(), root, args, compared)
			if err != nil {
				return err
			}
			listener, err := viewer.Listen(port)
			if err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(c.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			// Not "localhost": another program may hold the same port on ::1.
			address := fmt.Sprintf("http://%s/%s", listener.Addr(), place)
			fmt.Fprintln(a.out, address)
			a.notef("Serving the map. Ctrl-C stops it.")
			if !noOpen {
				go a.openBrowser(address)
			}
			return viewer.Serve(ctx, listener, root, scan.Outline, scan.Deriver(root))
		},
	}
	c.Flags().IntVarP(&port, "port", "p", 3000, "the port; the next one if it is busy")
	c.Flags().BoolVar(&noOpen, "no-open", false, "only print the address")
	c.Flags().StringVar(&compared, "diff", "", "show the changes since a run or revision, or in a `RANGE` such as main...HEAD")
	return c
}

// firstView checks that there is something to show, and returns the fragment of its URL.
func (a *app) firstView(ctx context.Context, root string, args []string, compared string) (string, error) {
	var element, query string
	if compared != "" {
		// Two revisions can be compared with no map at all.
		if _, err := diff.Compare(root, diff.Request{From: compared}, scan.Outline); err != nil {
			return "", err
		}
		query = "?diff=" + url.QueryEscape(compared)
	} else if err := a.offerOutline(ctx, root); err != nil {
		return "", err
	}
	if len(args) == 1 {
		m, err := store.LoadNames(root, "", archmap.MaxDepth)
		if err != nil {
			return "", err
		}
		el, err := lookAt(a.reach(m, args[0]), args[0])
		if err != nil {
			return "", err
		}
		element = (&url.URL{Path: el.Path}).EscapedPath()
	}
	if element+query == "" {
		return "", nil
	}
	return "#/" + element + query, nil
}

// offerOutline makes the outline where there is no map and the user wants one.
func (a *app) offerOutline(ctx context.Context, root string) error {
	m, err := store.LoadNames(root, "", 1)
	if err == nil && len(m.Elements) > 0 || err != nil && !errors.Is(err, store.ErrNoMap) {
		return err
	}
	declined := errors.New("there is no map here yet; `omm scan --agent none` makes the outline, with no model and at no cost")
	if !isTerminal(a.in) || !isTerminal(a.err) {
		return declined
	}
	fmt.Fprintf(a.err, "There is no map of %s yet. Make the outline now, with no model and at no cost? [Y/n] ", plain.Line(root))
	line, err := bufio.NewReader(a.in).ReadString('\n')
	if answer := strings.ToLower(strings.TrimSpace(line)); err != nil || !strings.HasPrefix("yes", answer) {
		return declined
	}
	return a.scan(ctx, scan.Options{Root: root}, false)
}

func (a *app) openBrowser(address string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if browser.OpenURL(address) != nil {
		a.notef("No browser could be started; open the address in one.")
	}
}
