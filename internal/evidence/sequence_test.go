package evidence

import (
	"strings"
	"testing"

	"omm/diagram/sequence"
	"omm/internal/archmap"
	"omm/internal/index"
)

func TestASequenceHasTheMapsIdsAndPrintsAsItWasWritten(t *testing.T) {
	const text = "sequenceDiagram\n    box transparent Back\n        participant job_queue\n    end\n    participant web\n    participant log\n" +
		"    web->>job_queue: add\n    activate job_queue\n    Note over job_queue,log: waits\n    deactivate job_queue\n"
	m := archmap.New()
	m.Ensure(archmap.Overall + "/job-queue")
	m.Ensure("flow").Set(archmap.Sequence, strings.Replace(text, "    participant log\n", "", 1), archmap.Person)
	d := Join(m, &index.Index{}).Sequence("flow")
	if got := sequence.Print(d); got != text || d.Participants[0].ID != "job-queue" {
		t.Errorf("%v\n%s", d.Participants, got)
	}
}
