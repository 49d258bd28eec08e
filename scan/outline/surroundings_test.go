package outline

import (
	"reflect"
	"slices"
	"testing"
)

func TestOutsideHostsFoldAlikeInAnyOrderOfTheirCallers(t *testing.T) {
	calls := func(name string, hosts ...string) string {
		text := "package " + name + "\n\nimport \"net/http\"\n\nfunc Ask() {\n"
		for _, host := range hosts {
			text += "\thttp.Get(\"https://api." + host + "-gauges.net/levels\")\n"
		}
		return text + "}\n"
	}
	o, all := fixture{
		"go.mod": "module tides\n", "main.go": "package main\n\nfunc main() {}\n",
		"east/a.go": calls("east", "baltic", "north"), "west/a.go": calls("west", "biscay", "irish", "north"),
	}.outliner(t)
	groups := o.Split(all, true)
	forward := o.Surroundings(groups, MaxOverview)
	wantTitles(t, forward, "APIs that East calls | APIs that West calls")
	if slices.Reverse(groups); !reflect.DeepEqual(forward, o.Surroundings(groups, MaxOverview)) {
		t.Errorf("%+v became %+v", forward, o.Surroundings(groups, MaxOverview))
	}
}
