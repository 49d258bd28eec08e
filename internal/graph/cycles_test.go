package graph

import (
	"fmt"
	"strings"
	"testing"

	"omm/internal/facts"
)

func TestCycles(t *testing.T) {
	g := Parts[int]{}
	for arrow := range strings.FieldsSeq("01 12 20 23 34 43 15") {
		g.Add(int(arrow[0]-'0'), int(arrow[1]-'0'), facts.Dep{})
	}
	if got := fmt.Sprint(g.Cycles(func(int, int) bool { return true })); got != "[[0 1 2] [3 4]]" {
		t.Errorf("all cycles: %s", got)
	}
	if got := fmt.Sprint(g.Cycles(func(from, _ int) bool { return from == 2 })); got != "[[2 0 1]]" {
		t.Errorf("cycles from 2: %s", got)
	}
}
