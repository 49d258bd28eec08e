package archmap

// The perspectives that omm treats in a way of their own.
const (
	// Overall is the one that every map has. In it each source file has one owner a level.
	Overall       = "overall-architecture"
	DependencyMap = "dependency-map"
	Integrations  = "external-integrations"
	Orchestration = "orchestration"
	StateMachine  = "state-transitions"
)

// Perspectives are oh-my-mermaid's twelve. A flowchart that an agent puts at the top of a map is one of them.
var Perspectives = []string{
	Overall, "request-lifecycle", "data-flow", DependencyMap, Integrations, StateMachine,
	"route-page-map", "command-surface", "extension-points", "pipeline", Orchestration, "storage",
}

// Meaning is what the arrows of a perspective say.
type Meaning int

// The meanings.
const (
	Flow       Meaning = iota // data or control passes; any perspective that a person names means this
	Dependency                // one part's code uses another's
	Connection                // one service talks to another
	Transition                // one state leads to another, which any code may bring about
)

// MeaningOf tells what the arrows in an element's diagram say.
func MeaningOf(element string) Meaning {
	switch Perspective(element) {
	case Overall, DependencyMap, Integrations:
		return Dependency
	case Orchestration:
		return Connection
	case StateMachine:
		return Transition
	}
	return Flow
}

// FollowsImports reports whether an arrow points the way that its import does. Any other may run against it.
func (m Meaning) FollowsImports() bool { return m == Dependency }

// IsStructure reports whether the picture shows what the system is made of, and not what its function bodies do.
func (m Meaning) IsStructure() bool { return m == Dependency || m == Connection }
