package cmd

import (
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"omm/internal/plain"
)

// progress keeps one line of a terminal up to date. Into a pipe it writes nothing.
type progress struct {
	text    atomic.Value
	done    chan struct{}
	running sync.WaitGroup
}

func startProgress(w io.Writer) *progress {
	p := &progress{done: make(chan struct{})}
	p.text.Store("")
	if !takesEscapes(w) {
		return p
	}
	p.running.Go(func() {
		const clearLine = "\r\x1b[K"
		frames, start := []rune("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"), time.Now()
		for i := 0; ; i++ {
			select {
			case <-p.done:
				fmt.Fprint(w, clearLine)
				return
			case <-time.After(100 * time.Millisecond):
				fmt.Fprintf(w, "%s%c %s %s", clearLine, frames[i%len(frames)], p.text.Load(), paint(w, dim, time.Since(start).Truncate(time.Second).String()))
			}
		}
	})
	return p
}

func (p *progress) say(text string) {
	const room = 68 // with the spinner and the time it fits 80 columns; a line that wraps cannot be redrawn
	p.text.Store(plain.Shorten(plain.Line(text), room))
}

func (p *progress) stop() {
	close(p.done)
	p.running.Wait()
}
